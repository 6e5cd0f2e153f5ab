package dev.irdl.opt.internal;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/**
 * The next content of a file, kept aside until it is complete.
 *
 * <p>A rename is atomic, so the pending file takes the target's place where nobody could tell that
 * from a write. With other hard links, an owner that cannot be kept or a folder that cannot be
 * changed, it is copied into the target. A signal that ends the JVM waits for either, and deletes
 * the pending file.
 */
final class PendingFile {
  private static final String IDENTITY = "unix:uid,gid,mode,nlink";

  private final Path target;
  private final Thread onShutdown = new Thread(this::discard);
  private @Nullable Path file;
  private boolean renames;
  private boolean isDiscarded;

  /** Takes a regular file or a free name, and not a symbolic link. */
  PendingFile(Path target) {
    this.target = target;
  }

  synchronized OutputStream open() throws IOException {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      throw new IOException("the JVM is shutting down", shuttingDown);
    }
    try {
      return create();
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private OutputStream create() throws IOException {
    // Files.createTempFile would seed a secure generator, which is slow, and ignore the umask.
    Path sibling = target.resolveSibling(".irdl-" + Long.toHexString(System.nanoTime()) + ".tmp");
    if (!Files.exists(target)) {
      OutputStream stream = Files.newOutputStream(sibling, CREATE_NEW);
      file = sibling;
      renames = true;
      return stream;
    }
    if (!Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    renames = !isStandardStream() && makeTwin(sibling);
    file = renames ? sibling : Files.createTempFile("irdl-", ".tmp");
    return Files.newOutputStream(file);
  }

  /** After a rename, what the shell goes on to write would go to a file with no name. */
  private boolean isStandardStream() throws IOException {
    for (Path stream : new Path[] {Path.of("/dev/stdout"), Path.of("/dev/stderr")}) {
      if (Files.exists(stream) && Files.isSameFile(stream, target)) {
        return true;
      }
    }
    return false;
  }

  /** Tries to make a file that can stand in for the target. Only a copy gets its access lists. */
  private boolean makeTwin(Path twin) throws IOException {
    if (!target.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return false;
    }
    try {
      Files.copy(target, twin, StandardCopyOption.COPY_ATTRIBUTES);
    } catch (IOException cannotCopy) {
      return false;
    }
    if (Files.readAttributes(twin, IDENTITY).equals(Files.readAttributes(target, IDENTITY))) {
      return true;
    }
    Files.delete(twin);
    return false;
  }

  synchronized void commit() throws IOException {
    if (isDiscarded) {
      throw new IOException("the run was interrupted");
    }
    Path complete = requireNonNull(file);
    if (renames) {
      try {
        Files.move(complete, target, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        // A file that is mounted on its own, as in a container, can be written but not replaced.
        if (!Files.exists(target)) {
          throw e;
        }
      }
    }
    copyIntoTarget(complete);
  }

  /** The end goes first, so that a lack of room shows before anything old is overwritten. */
  private void copyIntoTarget(Path complete) throws IOException {
    try (FileChannel from = FileChannel.open(complete);
        FileChannel to = FileChannel.open(target, WRITE)) {
      long oldSize = to.size();
      long size = from.size();
      long shared = Math.min(oldSize, size);
      try {
        copy(from, to, shared, size);
      } catch (IOException e) {
        to.truncate(oldSize);
        throw e;
      }
      try {
        copy(from, to, 0, shared);
        to.truncate(size);
      } catch (IOException e) {
        file = null;
        throw new IOException(
            UsageException.reasonOf(e) + "; the whole output is kept in '" + complete + "'", e);
      }
    }
  }

  private static void copy(FileChannel from, FileChannel to, long start, long end)
      throws IOException {
    to.position(start);
    for (long at = start; at < end; ) {
      long count = from.transferTo(at, end - at, to);
      if (count == 0) {
        throw new IOException("the temporary file was cut short");
      }
      at += count;
    }
  }

  void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is shutting down, so the hook runs anyway, and finds nothing to delete.
    }
  }

  private synchronized void discard() {
    isDiscarded = true;
    if (file != null) {
      file.toFile().delete();
    }
  }
}
