package org.kivy.android;

import android.app.Activity;
import android.content.Intent;
import android.view.ViewGroup;
import device.Device;

public class PythonActivity extends Activity {
    public static PythonActivity mActivity = new PythonActivity();

    public interface ActivityResultListener {
        void onActivityResult(int requestCode, int resultCode, Intent data);
    }

    /** What holds SDL's surface. */
    public static ViewGroup getLayout() {
        return Device.layout;
    }

    public static void changeKeyboard(int inputType) {
        Device.keyboard = inputType;
    }

    public void registerActivityResultListener(ActivityResultListener listener) {
        Device.resultListeners.add(listener);
    }

    public void removeLoadingScreen() {
        Device.post(() -> Device.showsSplash = false);
    }
}
