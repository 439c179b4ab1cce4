package android.os;

import device.Drive;
import java.io.IOException;

public class ParcelFileDescriptor {
    private final Drive.Handle handle;
    private boolean isClosed;

    protected ParcelFileDescriptor(Drive.Handle handle) {
        this.handle = handle;
    }

    public int getFd() {
        if (isClosed) throw new IllegalStateException("Already closed");
        return handle.number;
    }

    /** The provider is signalled now, whatever is written to the descriptor later. */
    public int detachFd() throws IOException {
        int number = getFd();
        isClosed = true;
        handle.signal(true);
        return number;
    }

    public void close() throws IOException {
        finish(true);
    }

    public void closeWithError(String message) throws IOException {
        finish(false);
    }

    private void finish(boolean isWhole) throws IOException {
        if (isClosed) return;
        isClosed = true;
        handle.signal(isWhole);
        handle.close();
    }
}
