package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;

/**
 * Where output goes. A file is written beside its target, and takes its place only on {@link
 * #commit}.
 */
final class Destination implements AutoCloseable {
  private final OutputStream stream;
  private final boolean ownsStream;
  private final @Nullable Replacement replacement;

  private record Replacement(Path draft, Path target) {}

  private Destination(OutputStream stream, boolean ownsStream, @Nullable Replacement replacement) {
    this.stream = stream;
    this.ownsStream = ownsStream;
    this.replacement = replacement;
  }

  static Destination of(OutputStream stream) {
    return new Destination(stream, false, null);
  }

  static Destination of(Path file) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        return new Destination(Files.newOutputStream(file), true, null);
      } // A device or a pipe.
      boolean exists = Files.exists(file);
      Path target = exists ? file.toRealPath() : file;
      if (exists && !Files.isWritable(target)) {
        throw new AccessDeniedException(file.toString());
      }
      // Files.createTempFile would seed a secure generator, which is slow, and ignore the umask.
      Path draft = target.resolveSibling(".irdl-" + Long.toHexString(System.nanoTime()) + ".tmp");
      Destination destination =
          new Destination(
              Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW),
              true,
              new Replacement(draft, target));
      PosixFileAttributeView permissions =
          exists ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
      if (permissions != null) {
        Files.setPosixFilePermissions(draft, permissions.readAttributes().permissions());
      }
      return destination;
    } catch (IOException e) {
      throw new UsageException("write", file, e);
    }
  }

  OutputStream stream() {
    return stream;
  }

  void write(String text) throws IOException {
    stream.write(text.getBytes(UTF_8));
  }

  void commit() throws IOException {
    if (replacement != null) {
      stream.close();
      Files.move(replacement.draft(), replacement.target(), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      if (ownsStream) {
        stream.close();
      } else {
        stream.flush();
      }
    } finally {
      if (replacement != null) {
        Files.deleteIfExists(replacement.draft());
      }
    }
  }
}
