package android.view;

import android.graphics.Insets;
import device.Device;

public final class WindowInsets {
    public static final WindowInsets CONSUMED = new WindowInsets();

    public static final class Type {
        public static int systemBars() {
            return 0b111;
        }

        public static int displayCutout() {
            return 1 << 7;
        }
    }

    /** On each side, the largest of the kinds asked for. */
    public Insets getInsets(int typeMask) {
        int[] sides = new int[4];
        for (int side = 0; side < 4 && this != CONSUMED; side++) {
            int bars = (typeMask & Type.systemBars()) == 0 ? 0 : Device.bars[side];
            int cutout = (typeMask & Type.displayCutout()) == 0 ? 0 : Device.cutout[side];
            sides[side] = Math.max(bars, cutout);
        }
        return Insets.of(sides[0], sides[1], sides[2], sides[3]);
    }
}
