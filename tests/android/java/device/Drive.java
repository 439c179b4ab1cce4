package device;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A cloud drive. It hands out a local copy, and uploads that when it is told that the app is done. */
public class Drive {
    public static volatile int openHandles;
    private static Path cloud;
    private static List<String> modes;

    /** With no modes, it has crashed. */
    public static void mount(String folder, String... supported) {
        cloud = Path.of(folder);
        modes = List.of(supported);
    }

    public static Handle open(String name, String mode) throws IOException {
        if (modes.isEmpty()) return null;
        if (!modes.contains(mode)) throw new FileNotFoundException("Unsupported mode: " + mode);
        return new Handle(cloud.resolve(name), mode);
    }

    public static class Handle {
        public final int number;
        private final Path document, copy;
        private final RandomAccessFile file;
        private final boolean isWritten;

        Handle(Path document, String mode) throws IOException {
            this.document = document;
            isWritten = mode.contains("w");
            copy = Files.createTempFile(cloud.getParent(), "copy", "").toRealPath();
            // Only a "t" empties it: "w" alone leaves the tail of a longer file.
            if (!mode.contains("t")) Files.copy(document, copy, StandardCopyOption.REPLACE_EXISTING);
            file = new RandomAccessFile(copy.toFile(), isWritten ? "rw" : "r");
            number = numberOf(file.getFD());
            openHandles++;
        }

        public void signal(boolean isWhole) throws IOException {
            if (isWritten && isWhole) Files.copy(copy, document, StandardCopyOption.REPLACE_EXISTING);
        }

        public void close() throws IOException {
            Path link = Path.of("/proc/self/fd/" + number);
            if (!Files.exists(link) || !link.toRealPath().equals(copy)) {
                Device.crashes += "fdsan: native code closed a descriptor that Java owns\n";
            }
            file.close();
            openHandles--;
        }

        private static int numberOf(FileDescriptor descriptor) throws IOException {
            try {
                var field = FileDescriptor.class.getDeclaredField("fd");
                field.setAccessible(true);
                return field.getInt(descriptor);
            } catch (ReflectiveOperationException error) {
                throw new IOException(error);
            }
        }
    }
}
