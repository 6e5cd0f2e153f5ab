package dev.irdl.diagnostic;

import dev.irdl.attribute.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Thrown for text that cannot be parsed and for IR that is not valid. */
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
    return new DiagnosticException(noted);
  }
}
