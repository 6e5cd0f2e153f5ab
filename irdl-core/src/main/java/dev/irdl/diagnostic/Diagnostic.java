package dev.irdl.diagnostic;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * An error in the IR or its text.
 *
 * @param location where it is
 * @param message what is wrong, in lower case with no full stop
 * @param notes other places that help to explain it
 */
public record Diagnostic(Location location, String message, List<Note> notes) {
  /**
   * A place that helps to explain an error.
   *
   * @param location the place
   * @param message what is to be seen there
   */
  public record Note(Location location, String message) {}

  /** Copies the notes. */
  public Diagnostic {
    notes = List.copyOf(notes);
  }

  /** Creates a diagnostic with no notes. */
  public Diagnostic(Location location, String message) {
    this(location, message, List.of());
  }

  /** Returns this diagnostic with one more note. */
  public Diagnostic withNote(Location place, String note) {
    List<Note> more = new ArrayList<>(notes);
    more.add(new Note(place, note));
    return new Diagnostic(location, message, more);
  }

  /**
   * Returns {@code file:line:column: error: message} and a line like it for each note. A place that
   * lies in one of the sources is followed by its line and a caret.
   */
  public String render(Source... sources) {
    StringJoiner text = new StringJoiner("\n");
    render(text, location, "error: " + message, sources);
    for (Note note : notes) {
      render(text, note.location(), "note: " + note.message(), sources);
    }
    return text.toString();
  }

  private static void render(StringJoiner text, Location location, String line, Source[] sources) {
    FileLocation place = location.filePosition().orElse(null);
    if (place == null) {
      text.add(location.equals(Location.unknown()) ? line : location + ": " + line);
      return;
    }
    text.add(place.file().value() + ":" + place.line() + ":" + place.column() + ": " + line);
    for (Source source : sources) {
      source.excerpt(place).ifPresent(text::add);
    }
  }

  @Override
  public String toString() {
    return render();
  }
}
