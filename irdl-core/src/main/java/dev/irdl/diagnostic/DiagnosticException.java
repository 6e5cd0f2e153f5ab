package dev.irdl.diagnostic;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Thrown for text that cannot be parsed and for IR that is not valid. If the code of a dialect or a
 * pass failed instead, what it threw is the {@linkplain #getCause cause}.
 */
public final class DiagnosticException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  /** Creates an exception for one fault. */
  public DiagnosticException(Location location, String message) {
    this(List.of(new Diagnostic(location, message)));
  }

  /**
   * Creates an exception for one or more faults. Its message quotes the sources that they lie in.
   */
  public DiagnosticException(List<Diagnostic> diagnostics, Source... sources) {
    super(render(diagnostics, sources));
    this.diagnostics = List.copyOf(diagnostics);
  }

  private static String render(List<Diagnostic> diagnostics, Source[] sources) {
    if (diagnostics.isEmpty()) {
      throw new IllegalArgumentException("there must be at least one diagnostic");
    }
    StringJoiner text = new StringJoiner("\n");
    for (Diagnostic diagnostic : diagnostics) {
      text.add(diagnostic.render(sources));
    }
    return text.toString();
  }

  /** Returns the faults in the order in which they were found. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Returns an exception whose first fault has one more note. */
  public DiagnosticException withNote(Location place, String note) {
    List<Diagnostic> noted = new ArrayList<>(diagnostics);
    noted.set(0, noted.get(0).withNote(place, note));
    return withCause(new DiagnosticException(noted), getCause());
  }

  /** Returns an exception whose message has the line of each fault in a source, with a caret. */
  public DiagnosticException quoting(Source... sources) {
    return withCause(new DiagnosticException(diagnostics, sources), getCause());
  }

  private static DiagnosticException withCause(
      DiagnosticException exception, @Nullable Throwable cause) {
    if (cause != null) {
      exception.initCause(cause);
    }
    return exception;
  }

  /**
   * Returns an exception for a bug in a dialect or a pass, with a note on the line of Java that
   * threw.
   *
   * @param location what the code was working on
   * @param message says which code threw, and is followed by the exception
   */
  public static DiagnosticException ofBug(Location location, String message, RuntimeException bug) {
    DiagnosticException error =
        withCause(new DiagnosticException(location, message + " " + bug), bug);
    // Frames that both stack traces share belong to the library's caller, not to the buggy code.
    StackTraceElement[] frames = bug.getStackTrace();
    int own = frames.length - error.getStackTrace().length + 2;
    for (int i = 0; i < Math.min(own > 0 ? own : frames.length, frames.length); i++) {
      StackTraceElement frame = frames[i];
      if (frame.getFileName() != null
          && frame.getLineNumber() > 0
          && !frame.getClassName().matches("(java|jdk|sun|dev\\.irdl)\\..*")) {
        return error.withNote(
            FileLocation.of(frame.getFileName(), frame.getLineNumber(), 0),
            "the exception came from this line of " + frame.getClassName());
      }
    }
    return error;
  }
}
