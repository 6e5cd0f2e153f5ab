package dev.irdl.internal.diagnostic;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The faults that a file says it has, in comments such as <code>
 * // expected-error @+1 {{part of the message}}</code>.
 *
 * <p>The place is the comment's own line, or {@code @+N}, {@code @-N}, {@code @below},
 * {@code @above} or {@code @unknown}. After {@code expected-error-re}, the message may hold regular
 * expressions in double braces. Every error must be expected. A note is checked only if an {@code
 * expected-note} asks for it.
 */
public final class Expectations {
  private static final Pattern COMMENT =
      Pattern.compile(
          "expected-(error|note|warning|remark)(-re)? *(?:@([+-]\\d{1,9}|above|below|unknown))? *\\{\\{(.*)}}\\s*$");
  private static final Pattern INNER_EXPRESSION = Pattern.compile("\\{\\{(.*?)}}");
  private static final int UNKNOWN_LINE = 0;

  private record Expected(
      String severity, int line, Pattern message, String written, Location comment) {
    boolean matches(String otherSeverity, Location place, String text) {
      int otherLine = place.filePosition().map(FileLocation::line).orElse(UNKNOWN_LINE);
      return severity.equals(otherSeverity) && line == otherLine && message.matcher(text).find();
    }
  }

  private final List<Expected> all;

  private Expectations(List<Expected> all) {
    this.all = all;
  }

  /**
   * Reads the comments of a source.
   *
   * @throws DiagnosticException if one holds a faulty regular expression
   */
  public static Expectations in(Source source) {
    String[] lines = source.text().split("\n", -1);
    List<Expected> all = new ArrayList<>();
    for (int i = 0; i < lines.length; i++) {
      Matcher comment = COMMENT.matcher(lines[i]);
      if (comment.find()) {
        int target = targetOf(comment.group(3), i, lines);
        int line = source.firstLine() + i;
        Location place =
            FileLocation.of(
                StringAttr.of(source.name()), line, comment.start() + 1, line, comment.start() + 1);
        String written = comment.group(4);
        Pattern message =
            comment.group(2) == null
                ? Pattern.compile(written, Pattern.LITERAL)
                : expression(written, place);
        all.add(
            new Expected(
                comment.group(1),
                "unknown".equals(comment.group(3)) ? UNKNOWN_LINE : source.firstLine() + target,
                message,
                written,
                place));
      }
    }
    return new Expectations(all);
  }

  private static int targetOf(@Nullable String place, int own, String[] lines) {
    if (place == null || place.equals("unknown")) {
      return own;
    }
    if (!place.equals("above") && !place.equals("below")) {
      return own + Integer.parseInt(place);
    }
    int step = place.equals("above") ? -1 : 1;
    int at = own + step;
    while (at >= 0 && at < lines.length && COMMENT.matcher(lines[at]).find()) {
      at += step;
    }
    return at;
  }

  private static Pattern expression(String written, Location place) {
    StringBuilder whole = new StringBuilder();
    int from = 0;
    for (Matcher inner = INNER_EXPRESSION.matcher(written); inner.find(); from = inner.end()) {
      whole
          .append(Pattern.quote(written.substring(from, inner.start())))
          .append("(?:")
          .append(inner.group(1))
          .append(')');
    }
    try {
      return Pattern.compile(whole + Pattern.quote(written.substring(from)));
    } catch (PatternSyntaxException e) {
      throw new DiagnosticException(
          place, "the regular expression is faulty: " + e.getDescription());
    }
  }

  /**
   * Returns a diagnostic for each error that was not expected, and for each expectation that was
   * not met.
   */
  public List<Diagnostic> mismatches(List<Diagnostic> reported) {
    return compare(reported, true);
  }

  /** Returns a diagnostic for each expectation that was not met, whatever else was reported. */
  public List<Diagnostic> unmet(List<Diagnostic> reported) {
    return compare(reported, false);
  }

  private List<Diagnostic> compare(List<Diagnostic> reported, boolean refusesOthers) {
    List<Diagnostic> mismatches = new ArrayList<>();
    List<Expected> unmet = new ArrayList<>(all);
    for (Diagnostic fault : reported) {
      if (!meet(unmet, "error", fault.location(), fault.message()) && refusesOthers) {
        mismatches.add(
            new Diagnostic(
                fault.location(), "unexpected error: " + fault.message(), fault.notes()));
      }
      for (Diagnostic.Note note : fault.notes()) {
        meet(unmet, "note", note.location(), note.message());
      }
    }
    for (Expected expected : unmet) {
      mismatches.add(
          new Diagnostic(
              expected.comment(),
              "the expected "
                  + expected.severity()
                  + " \""
                  + expected.written()
                  + "\" was not reported"));
    }
    return mismatches;
  }

  private static boolean meet(
      List<Expected> unmet, String severity, Location place, String message) {
    for (Iterator<Expected> each = unmet.iterator(); each.hasNext(); ) {
      if (each.next().matches(severity, place, message)) {
        each.remove();
        return true;
      }
    }
    return false;
  }
}
