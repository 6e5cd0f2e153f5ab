package dev.irdl.opt.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import org.jspecify.annotations.Nullable;

/** Where output goes: to a stream at once, or to a file on {@link #commit}. */
final class Destination implements AutoCloseable {
  private static final int MOST_LINKS = 40;
  private static final String DESCRIPTORS = "/dev/fd|/proc/\\d+(/task/\\d+)?/fd";

  private final OutputStream stream;
  private final boolean ownsStream;
  private final @Nullable PendingFile pending;

  private Destination(OutputStream stream, boolean ownsStream, @Nullable PendingFile pending) {
    this.stream = stream;
    this.ownsStream = ownsStream;
    this.pending = pending;
  }

  static Destination of(OutputStream stream) {
    return new Destination(stream, false, null);
  }

  static Destination of(Path file, Terminal terminal) {
    try {
      Path target = followLinks(file);
      if (isDescriptor(target)) {
        return ofDescriptor(target, terminal);
      }
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        return new Destination(Files.newOutputStream(target), true, null);
      }
      PendingFile pending = new PendingFile(target);
      return new Destination(pending.open(), true, pending);
    } catch (IOException e) {
      throw new UsageException("write", file, e);
    }
  }

  /** Unlike {@code toRealPath}, this ends at a file that does not exist yet, or at a descriptor. */
  private static Path followLinks(Path file) throws IOException {
    Path at = file.toAbsolutePath();
    for (int links = 0; links <= MOST_LINKS; links++) {
      Path folder = at.getParent();
      at = folder == null ? at : folder.toRealPath().resolve(at.getFileName());
      if (isDescriptor(at) || !Files.isSymbolicLink(at)) {
        return at;
      }
      at = at.resolveSibling(Files.readSymbolicLink(at));
    }
    throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
  }

  /** The first test spares most runs the loading of regular expressions. */
  private static boolean isDescriptor(Path file) {
    return String.valueOf(file.getParent()).endsWith("/fd")
        && String.valueOf(file.getParent()).matches(DESCRIPTORS);
  }

  private static Destination ofDescriptor(Path file, Terminal terminal) throws IOException {
    boolean isOwn = file.startsWith("/dev") || file.startsWith(Path.of("/proc/self").toRealPath());
    if (isOwn && file.endsWith("1")) {
      return of(terminal.out());
    }
    if (isOwn && file.endsWith("2")) {
      return of(terminal.rawErr());
    }
    // A number that the caller did not open may be one of the files that the JVM is reading.
    if (!Files.getPosixFilePermissions(file, LinkOption.NOFOLLOW_LINKS)
        .contains(PosixFilePermission.OWNER_WRITE)) {
      throw new FileSystemException(file.toString(), null, "it is not open for writing");
    }
    // Java can only open the file again, and must not erase what went through the descriptor.
    return new Destination(Files.newOutputStream(file, StandardOpenOption.APPEND), true, null);
  }

  OutputStream stream() {
    return stream;
  }

  void write(String text) throws IOException {
    stream.write(text.getBytes(UTF_8));
  }

  void commit() throws IOException {
    if (pending != null) {
      stream.close();
      pending.commit();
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
      if (pending != null) {
        pending.close();
      }
    }
  }
}
