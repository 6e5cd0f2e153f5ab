package dev.irdl.opt.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A fault in the command line, or in a file that it names, which has no place in any IR. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  UsageException(String action, Path file, IOException cause) {
    super("cannot " + action + " '" + file + "': " + reasonOf(cause), cause);
  }

  static String reasonOf(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        e instanceof FileSystemException onFile && onFile.getReason() != null
            ? onFile.getReason()
            : e.getMessage());
  }
}
