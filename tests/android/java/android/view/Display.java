package android.view;

import android.util.DisplayMetrics;
import device.Device;

public final class Display {
    public void getMetrics(DisplayMetrics metrics) {
        metrics.densityDpi = Device.dpi;
        metrics.density = Device.dpi / 160f;
        metrics.scaledDensity = metrics.density * Device.fontScale;
    }
}
