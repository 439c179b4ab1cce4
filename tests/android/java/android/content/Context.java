package android.content;

import android.content.res.Resources;
import device.Device;
import java.io.File;

public abstract class Context {
    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public File getFilesDir() {
        return new File(System.getenv("ANDROID_PRIVATE"));
    }

    public Resources getResources() {
        return new Resources();
    }

    public void startActivity(Intent intent) {
        if (!Device.hasBrowser) throw new ActivityNotFoundException();
        Device.started = intent;
    }
}
