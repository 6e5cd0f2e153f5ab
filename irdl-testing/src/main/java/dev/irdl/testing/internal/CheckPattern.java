package dev.irdl.testing.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a directive looks for: text, regular expressions and variables, one after another. */
record CheckPattern(List<Piece> pieces) {
  sealed interface Piece {}

  record Text(String text) implements Piece {}

  /** {@code {{regex}}}, or {@code [[VARIABLE:regex]]}. */
  record Regex(PosixRegex regex, @Nullable String variable) implements Piece {}

  /** {@code [[VARIABLE]]}. */
  record Use(String variable) implements Piece {}

  // Of three brackets, the first is text, as in memref[[[INDEX]]].
  private static final Pattern OPENING = Pattern.compile("\\{\\{|\\[\\[(?!\\[)");
  private static final Pattern VARIABLE = Pattern.compile("(?s)(\\$?[A-Za-z_]\\w*)(?::(.*))?");

  static CheckPattern literal(String text) {
    return new CheckPattern(List.of(new Text(text)));
  }

  /**
   * Reads a pattern.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static CheckPattern parse(String text) {
    List<Piece> pieces = new ArrayList<>();
    Matcher opening = OPENING.matcher(text);
    int at = 0;
    while (opening.find(at)) {
      pieces.add(new Text(text.substring(at, opening.start())));
      boolean isRegex = opening.group().equals("{{");
      int end = isRegex ? text.indexOf("}}", opening.end()) : endOfVariable(text, opening.end());
      if (end < 0) {
        throw new IllegalArgumentException(
            "a '" + opening.group() + "' is not closed; {LITERAL} makes it plain text");
      }
      String inside = text.substring(opening.end(), end);
      pieces.add(isRegex ? new Regex(new PosixRegex(inside), null) : variable(inside));
      at = end + 2;
    }
    pieces.add(new Text(text.substring(at)));
    return new CheckPattern(pieces);
  }

  private static int endOfVariable(String text, int from) {
    int depth = 0;
    for (int at = from; at < text.length() && depth >= 0; at++) {
      if (depth == 0 && text.startsWith("]]", at)) {
        return at;
      }
      switch (text.charAt(at)) {
        case '\\' -> at++;
        case '[' -> depth++;
        case ']' -> depth--;
        default -> {}
      }
    }
    return -1;
  }

  private static Piece variable(String inside) {
    Matcher parts = VARIABLE.matcher(inside);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          inside.startsWith("#") || inside.startsWith("@")
              ? "numeric expressions such as '[[" + inside + "]]' are not supported"
              : "'[[" + inside + "]]' is not a variable; {LITERAL} makes it plain text");
    }
    String regex = parts.group(2);
    return regex == null
        ? new Use(parts.group(1))
        : new Regex(new PosixRegex(regex.isEmpty() ? "()" : regex), parts.group(1));
  }

  boolean hasVariables() {
    return pieces.stream()
        .anyMatch(
            piece ->
                piece instanceof Use || (piece instanceof Regex regex && regex.variable() != null));
  }

  /** Returns the variables whose values come from other lines. */
  List<String> inputs() {
    List<String> defined = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece instanceof Regex regex && regex.variable() != null) {
        defined.add(regex.variable());
      } else if (piece instanceof Use use && !defined.contains(use.variable())) {
        inputs.add(use.variable());
      }
    }
    return inputs.stream().distinct().toList();
  }
}
