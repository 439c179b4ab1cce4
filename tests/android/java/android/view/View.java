package android.view;

import device.Device;

public class View {
    public interface OnApplyWindowInsetsListener {
        WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
    }

    private OnApplyWindowInsetsListener listener;

    /** Insets that were dispatched before it came are not dispatched again unless asked for. */
    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) {
        Device.requireUiThread();
        this.listener = listener;
    }

    public void requestApplyInsets() {
        Device.requireUiThread();
        Device.post(() -> dispatchApplyWindowInsets(new WindowInsets()));
    }

    public WindowInsets dispatchApplyWindowInsets(WindowInsets insets) {
        if (listener == null) return insets;
        return java.util.Objects.requireNonNull(listener.onApplyWindowInsets(this, insets));
    }

    public void setPadding(int left, int top, int right, int bottom) {
        Device.requireUiThread();
        Device.padding = new int[] {left, top, right, bottom};
    }
}
