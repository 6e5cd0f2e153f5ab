package dev.irdl.testing.internal;

import static java.util.Objects.requireNonNull;

import dev.irdl.testing.internal.CheckPattern.Piece;
import dev.irdl.testing.internal.CheckPattern.Regex;
import dev.irdl.testing.internal.CheckPattern.Text;
import dev.irdl.testing.internal.CheckPattern.Use;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a pattern by POSIX's rule: the match that starts first, of those the longest, and within it
 * each piece as long as those before it allow.
 */
final class PatternSearch {
  /** A match, and the values that it gives to variables. */
  record Match(int start, int end, Map<String, String> definitions) {}

  /** A piece, with all that decides how the pattern can go on from within it. */
  private record Attempt(int piece, List<Object> context) {}

  private final List<Piece> pieces;
  private final Map<String, String> variables;
  private final String text;
  private final int from;
  private final CharSequence range;
  private final Map<Attempt, Set<PosixRegex.Position>> seen = new HashMap<>();

  /** Where each piece starts within the range, and then where the last ends. */
  private final int[] starts;

  /** For each piece that uses a variable of the same line, the piece that defines it, else -1. */
  private final int[] definers;

  private @Nullable Match best;

  private PatternSearch(
      List<Piece> pieces, Map<String, String> variables, String text, int from, int to) {
    this.pieces = pieces;
    this.variables = variables;
    this.text = text;
    this.from = from;
    this.range = CharBuffer.wrap(text, from, to);
    this.starts = new int[pieces.size() + 1];
    this.definers = new int[pieces.size()];
    Map<String, Integer> defined = new HashMap<>();
    for (int i = 0; i < definers.length; i++) {
      definers[i] =
          pieces.get(i) instanceof Use use ? defined.getOrDefault(use.variable(), -1) : -1;
      if (pieces.get(i) instanceof Regex regex && regex.variable() != null) {
        defined.put(regex.variable(), i);
      }
    }
  }

  /** Searches a range of a text. The variables must include the pattern's inputs. */
  static @Nullable Match find(
      CheckPattern pattern, Map<String, String> variables, String text, int from, int to) {
    PatternSearch search = new PatternSearch(pattern.pieces(), variables, text, from, to);
    for (int at = 0; at <= to - from && search.best == null; at++) {
      search.match(0, at);
      if (at < to - from && search.range.charAt(at) == '\n') {
        search.seen.clear();
      }
    }
    // A pattern that is only empty variables would otherwise be a check that cannot fail.
    Match found = search.best;
    return found != null
            && found.start() == found.end()
            && pattern.pieces().stream().noneMatch(Regex.class::isInstance)
        ? null
        : found;
  }

  private void match(int index, int at) {
    starts[index] = at;
    if (index == pieces.size()) {
      if (best == null || from + at > best.end()) {
        best = new Match(from + starts[0], from + at, definitions());
      }
    } else if (pieces.get(index) instanceof Regex piece) {
      Set<PosixRegex.Position> passed =
          seen.computeIfAbsent(attempt(index), unused -> new HashSet<>());
      for (int end : piece.regex().ends(range, at, passed)) {
        match(index + 1, end);
      }
    } else {
      String wanted = textOf(index);
      if (at + wanted.length() <= range.length() && text.startsWith(wanted, from + at)) {
        match(index + 1, at + wanted.length());
      }
    }
  }

  private Attempt attempt(int index) {
    List<Object> context = new ArrayList<>();
    for (int later = index + 1; later < definers.length; later++) {
      int definer = definers[later];
      if (definer >= 0 && definer <= index) {
        context.add(definer == index ? starts[index] : matched(definer));
      }
    }
    return new Attempt(index, context);
  }

  private String textOf(int index) {
    if (pieces.get(index) instanceof Use use) {
      return definers[index] < 0
          ? requireNonNull(variables.get(use.variable()))
          : matched(definers[index]);
    }
    return ((Text) pieces.get(index)).text();
  }

  private String matched(int index) {
    return text.substring(from + starts[index], from + starts[index + 1]);
  }

  private Map<String, String> definitions() {
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      if (pieces.get(i) instanceof Regex piece && piece.variable() != null) {
        values.put(piece.variable(), matched(i));
      }
    }
    return values;
  }
}
