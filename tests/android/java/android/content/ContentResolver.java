package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import device.Drive;
import java.io.IOException;

public class ContentResolver {
    /** Null if the provider has crashed. */
    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws IOException {
        Drive.Handle handle = Drive.open(uri.getLastPathSegment(), mode);
        return handle == null ? null : new ParcelFileDescriptor(handle) {};
    }
}
