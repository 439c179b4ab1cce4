package android.app;

import android.content.Context;
import android.content.Intent;
import android.view.Display;
import android.view.WindowManager;
import device.Device;

public class Activity extends Context {
    public WindowManager getWindowManager() {
        return Display::new;
    }

    public final void runOnUiThread(Runnable action) {
        if (Device.isOnUiThread()) action.run();
        else Device.post(action);
    }

    public void startActivityForResult(Intent intent, int requestCode) {
        Device.started = intent;
        Device.request = requestCode;
    }

    public boolean moveTaskToBack(boolean nonRoot) {
        return Device.isBehind = true;
    }

    public void finishAndRemoveTask() {
        Device.isFinished = true;
    }
}
