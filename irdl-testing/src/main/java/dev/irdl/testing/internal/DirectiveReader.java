package dev.irdl.testing.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.testing.internal.Directive.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the directives in a case's comments, and refuses whatever only looks like one. */
final class DirectiveReader {
  private static final String SUFFIX = "(?:NEXT|SAME|EMPTY|LABEL|NOT|DAG)";
  private static final String ANY_SUFFIX = "(?:" + SUFFIX + "|COUNT-?\\d*)";
  private static final List<String> NAMES =
      List.of(
          "CHECK",
          "CHECK-NEXT",
          "CHECK-SAME",
          "CHECK-EMPTY",
          "CHECK-LABEL",
          "CHECK-NOT",
          "CHECK-DAG");

  /** A word and its colon, either of which may be a mistake. */
  private static final Pattern HEAD =
      Pattern.compile("(?<![\\w-])(?<word>[\\w-]++)(?<modifier>\\{[^}]*})?(?<colon>[ \t]*:)?");

  private static final Pattern NAME =
      Pattern.compile("CHECK(?:-(?<kind>" + SUFFIX + ")|-COUNT-(?<count>0*[1-9]\\d{0,8}))?");
  private static final Pattern LITERAL = Pattern.compile("(\\{\\s*LITERAL\\s*})?");
  private static final Pattern SUSPECT =
      Pattern.compile("CHECK(?:[-_].*|" + ANY_SUFFIX + ")?|(?i:CHECK[-_]?" + ANY_SUFFIX + ")");
  private static final Pattern OTHER_PREFIX = Pattern.compile("[A-Z][A-Z\\d_-]*[-_]" + ANY_SUFFIX);

  private final Source source;
  private final List<Directive> directives = new ArrayList<>();
  private final List<Diagnostic> errors = new ArrayList<>();
  private final RunLines runLines;
  private boolean hasOrdered;

  private DirectiveReader(Source source, RunLines runLines) {
    this.source = source;
    this.runLines = runLines;
  }

  /**
   * Returns the directives of a case, and hands over its {@code RUN:} lines.
   *
   * @throws DiagnosticException if one is misspelt, malformed or not supported
   */
  static List<Directive> read(Source source, RunLines runLines) {
    DirectiveReader reader = new DirectiveReader(source, runLines);
    int number = source.firstLine();
    for (String line : source.text().split("\r?\n", -1)) {
      reader.readLine(line, number++);
    }
    if (!reader.errors.isEmpty()) {
      throw new DiagnosticException(reader.errors, source);
    }
    return reader.directives;
  }

  private void readLine(String line, int number) {
    int comment = line.indexOf("//");
    if (comment < 0) {
      return;
    }
    Matcher head = HEAD.matcher(line).region(comment, line.length());
    for (boolean leading = true; head.find(); leading = false) {
      String word = head.group("word");
      boolean hasColon = head.group("colon") != null;
      if (head.group().equals("COM:")) {
        return;
      } else if (head.group().equals("RUN:")) {
        runLines.add(line.substring(head.end()), place(line, number, head.start()));
        return;
      } else if ((hasColon || leading) && looksLikeDirective(word, hasColon, leading)) {
        Location place = place(line, number, head.start());
        try {
          directives.add(directive(head, line.substring(head.end()), place));
        } catch (IllegalArgumentException mistake) {
          errors.add(new Diagnostic(place, String.valueOf(mistake.getMessage())));
        }
        return;
      }
    }
  }

  private static boolean looksLikeDirective(String word, boolean hasColon, boolean leading) {
    if (SUSPECT.matcher(word).matches()) {
      return true;
    }
    String prefix = word.split("[-_]", -1)[0];
    return hasColon
        && leading
        && (word.equalsIgnoreCase("CHECK")
            || OTHER_PREFIX.matcher(word).matches()
            || !Spelling.suggestion(prefix, List.of("CHECK")).isEmpty());
  }

  private Directive directive(Matcher head, String rest, Location place) {
    String word = head.group("word");
    Matcher name = NAME.matcher(word);
    if (!name.matches()) {
      String suggestion = Spelling.suggestion(word.toUpperCase(Locale.ROOT), NAMES);
      throw new IllegalArgumentException(
          "'"
              + word
              + "' is not a directive"
              + (word.contains("COUNT")
                  ? "; a count is written as in 'CHECK-COUNT-2', and is at least 1"
                  : suggestion.isEmpty()
                      ? "; put 'COM:' before it if it is a remark"
                      : suggestion));
    }
    String modifier = head.group("modifier") == null ? "" : head.group("modifier");
    require(LITERAL.matcher(modifier).matches(), word, "can take only {LITERAL}, not " + modifier);
    require(":".equals(head.group("colon")), word, "needs a colon right after it");
    Kind kind = name.group("kind") == null ? Kind.PLAIN : Kind.valueOf(name.group("kind"));
    boolean follows = hasOrdered;
    hasOrdered |= kind.isOrdered();
    require(
        follows || !kind.isRelative(),
        word,
        "needs a 'CHECK' or a 'CHECK-LABEL' before it in the same case");
    String text = CheckedOutput.BLANKS.matcher(rest).replaceAll(" ").trim();
    require(
        text.isEmpty() == (kind == Kind.EMPTY),
        word,
        text.isEmpty() ? "needs a pattern" : "takes no pattern");
    CheckPattern pattern =
        kind == Kind.EMPTY
            ? CheckPattern.parse("\n{{$}}")
            : modifier.isEmpty() ? CheckPattern.parse(text) : CheckPattern.literal(text);
    require(kind != Kind.LABEL || !pattern.hasVariables(), word, "cannot have variables");
    int count = name.group("count") == null ? 1 : Integer.parseInt(name.group("count"));
    return new Directive(kind, word, count, pattern, place);
  }

  private static void require(boolean condition, String name, String message) {
    if (!condition) {
      throw new IllegalArgumentException("'" + name + "' " + message);
    }
  }

  private Location place(String line, int number, int offset) {
    return FileLocation.of(
        source.name(), number, line.substring(0, offset).getBytes(UTF_8).length + 1);
  }
}
