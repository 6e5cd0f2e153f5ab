package example.calc;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a source file, each with its position. */
final class Tokens {
  /** What a token can be. */
  enum Kind {
    NAME,
    NUMBER,
    OTHER
  }

  /** A word, a number or a sign. The text is empty at the end of the file. */
  record Token(Kind kind, String text, Location location) {
    DiagnosticException error(String message) {
      return new DiagnosticException(location, message);
    }

    // snippet: locate
    /** Returns the builder, set to give this token's position to the ops that it builds. */
    IrBuilder locate(IrBuilder builder) {
      builder.setLocation(location);
      return builder;
    }
    // end snippet
  }

  private static final Pattern TOKEN =
      Pattern.compile("(?<name>[A-Za-z_]\\w*)|(?<number>\\d+)|#.*|[<>=!]=|\\S");
  private static final Set<String> KEYWORDS =
      Set.of(
          "break",
          "continue",
          "def",
          "else",
          "extern",
          "if",
          "length",
          "new",
          "return",
          "true",
          "var",
          "while");
  private static final int MAX_DEPTH = 100;

  private final List<Token> tokens = new ArrayList<>();
  private int next;
  private int depth;

  Tokens(Source source) {
    String[] lines = source.text().split("\n", -1);
    for (int line = 0; line < lines.length; line++) {
      Matcher found = TOKEN.matcher(lines[line]);
      while (found.find()) {
        if (found.group().startsWith("#")) {
          continue;
        }
        boolean isName = found.group("name") != null && !KEYWORDS.contains(found.group());
        Kind kind = isName ? Kind.NAME : found.group("number") != null ? Kind.NUMBER : Kind.OTHER;
        tokens.add(
            new Token(
                kind, found.group(), FileLocation.of(source.name(), line + 1, found.start() + 1)));
      }
    }
    tokens.add(
        new Token(
            Kind.OTHER,
            "",
            FileLocation.of(source.name(), lines.length, lines[lines.length - 1].length() + 1)));
  }

  Token peek() {
    return tokens.get(next);
  }

  boolean at(String text) {
    return peek().text().equals(text);
  }

  Token take() {
    return at("") ? peek() : tokens.get(next++);
  }

  boolean accept(String text) {
    boolean found = at(text);
    if (found) {
      take();
    }
    return found;
  }

  Token expect(String text) {
    if (!at(text)) {
      throw expected(describe(text));
    }
    return take();
  }

  Token expect(Kind kind, String what) {
    if (peek().kind() != kind) {
      throw expected(what);
    }
    return take();
  }

  /** Parses a list in parentheses. */
  <T> List<T> list(Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    expect("(");
    if (!at(")")) {
      do {
        elements.add(element.get());
      } while (accept(","));
    }
    expect(")");
    return elements;
  }

  /** Starts a rule that can hold itself. The limit keeps any source from overflowing the stack. */
  void descend() {
    if (++depth > MAX_DEPTH) {
      throw peek().error("this is nested more than " + MAX_DEPTH + " deep");
    }
  }

  void ascend() {
    depth--;
  }

  DiagnosticException expected(String what) {
    return peek().error("expected " + what + ", but found " + describe(peek().text()));
  }

  private static String describe(String text) {
    return text.isEmpty() ? "the end of the file" : "'" + text + "'";
  }
}
