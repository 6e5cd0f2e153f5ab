package dev.irdl.importer.cpp;

import dev.irdl.importer.cpp.Cpp.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the expressions that ODS holds. A lambda may declare variables and return early, and is
 * read as the one expression that it amounts to.
 */
public final class CppParser {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_SIZE = 2_000;
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\]|\\\\.)*+\"|\\d[\\d.]*[eE][-+]\\d+[fF]?|\\d[\\w.]*|[\\w$]+|::|->|[=!<>]=|&&|\\|\\||\\S");
  private static final Pattern LIST_CLASS =
      Pattern.compile("(ArrayRef|SmallVector|initializer_list)\\b.*");

  /** The binary operators, the loosest first. */
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("|"),
          Set.of("&"),
          Set.of("==", "!="),
          Set.of("<", ">", "<=", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private final List<String> tokens;
  private int at;
  private int depth;

  private static final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private CppParser(String text) {
    tokens =
        TOKEN
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
            .toList();
  }

  /** Returns the expression, or nothing if it is none, or uses more of C++ than is known here. */
  public static Optional<Cpp> parse(String text) {
    CppParser parser = new CppParser(text);
    try {
      require(parser.tokens.size() <= MAX_SIZE);
      Cpp expression = parser.expression();
      parser.accept(";");
      return parser.peek(0).isEmpty() ? Optional.of(expression) : Optional.empty();
    } catch (Unreadable e) {
      return Optional.empty();
    }
  }

  /** Returns what a method without parameters returns, given the class body that defines it. */
  public static Optional<Cpp> method(String declarations, String name) {
    CppParser parser = new CppParser(declarations);
    int start = Collections.indexOfSubList(parser.tokens, List.of(name, "(", ")", "{"));
    parser.at = start + 4;
    try {
      return start < 0 ? Optional.empty() : Optional.of(parser.body());
    } catch (Unreadable e) {
      return Optional.empty();
    }
  }

  private Cpp expression() {
    require(++depth <= MAX_DEPTH);
    Cpp result = binary(0);
    if (accept("?")) {
      Cpp then = expression();
      expect(":");
      result = Cpp.operator("?", result, then, expression());
    }
    depth--;
    return result;
  }

  private Cpp binary(int level) {
    if (level == LEVELS.size()) {
      return unary();
    }
    Cpp left = binary(level + 1);
    while (LEVELS.get(level).contains(peek(0))) {
      left = Cpp.operator(next(), left, binary(level + 1));
    }
    return left;
  }

  private Cpp unary() {
    if (accept("!")) {
      return Cpp.operator("!", unary());
    }
    if (accept("-")) {
      return isNumber(peek(0)) ? number("-" + next()) : Cpp.operator("-", unary());
    }
    Cpp result = primary();
    while (true) {
      if (accept(".") || accept("->")) {
        result = member(result, name());
      } else if (accept("[")) {
        result = new Cpp(Kind.INDEX, "", List.of(result, expression()));
        expect("]");
      } else if (accept("(")) {
        result = applied(result, arguments(")"));
      } else {
        return result;
      }
    }
  }

  private Cpp member(Cpp object, String name) {
    if (!accept("(")) {
      return new Cpp(Kind.FIELD, name, List.of(object));
    }
    List<Cpp> parts = arguments(")");
    parts.add(0, object);
    // Older ODS has x.isa<T>() for isa<T>(x).
    return new Cpp(name.matches("(isa|cast)<.*") ? Kind.CALL : Kind.METHOD, name, parts);
  }

  private static Cpp applied(Cpp function, List<Cpp> arguments) {
    if (function.kind() == Kind.LAMBDA && arguments.size() <= 1) {
      return arguments.isEmpty()
          ? function.part(0)
          : bound(function.part(0), function.text(), arguments.get(0));
    }
    if (function.is(Kind.CALL, "equal_to<>") && arguments.size() == 2) {
      return new Cpp(Kind.OPERATOR, "==", arguments);
    }
    require(function.kind() == Kind.NAME);
    String name = function.text();
    boolean keepsValue =
        name.startsWith("static_cast<")
            || name.equals("cast<Type>")
            || LIST_CLASS.matcher(name).matches();
    return keepsValue && arguments.size() == 1
        ? arguments.get(0)
        : new Cpp(Kind.CALL, name, arguments);
  }

  private Cpp primary() {
    if (accept("(")) {
      Cpp inner = expression();
      expect(")");
      return inner;
    }
    if (accept("{")) {
      return new Cpp(Kind.LIST, "", arguments("}"));
    }
    if (accept("[")) {
      return lambda();
    }
    if (isNumber(peek(0))) {
      return number(next());
    }
    if (peek(0).startsWith("\"")) {
      String quoted = next();
      require(quoted.length() > 1 && !quoted.replaceAll("\\\\[\\\\\"nt]", "").contains("\\"));
      String text = quoted.substring(1, quoted.length() - 1).translateEscapes();
      return new Cpp(Kind.STRING, text, List.of());
    }
    String name = name();
    return LIST_CLASS.matcher(name).matches() && peek(0).equals("{") ? primary() : Cpp.name(name);
  }

  private static boolean isNumber(String token) {
    return !token.isEmpty() && Character.isDigit(token.charAt(0));
  }

  private static Cpp number(String token) {
    if (token.matches("(?i)-?\\d+(\\.\\d*(e[-+]?\\d+)?|e[-+]?\\d+)f?")) {
      return new Cpp(Kind.NUMBER, token.replaceFirst("[fF]$", ""), List.of());
    }
    try {
      long value = Long.decode(token.replaceFirst("[uUlL]+$", ""));
      return new Cpp(Kind.NUMBER, Long.toString(value), List.of());
    } catch (NumberFormatException e) {
      throw new Unreadable();
    }
  }

  private Cpp lambda() {
    skipPast("]");
    expect("(");
    int start = at;
    skipPast(")");
    require(!tokens.subList(start, at).contains(","));
    String parameter = at - start > 1 ? peek(-2) : "";
    skipPast("{");
    return new Cpp(Kind.LAMBDA, parameter, List.of(body()));
  }

  /** Reads statements up to the brace that closes them. */
  private Cpp body() {
    require(++depth <= MAX_DEPTH);
    Cpp result;
    if (accept("return")) {
      result = statement();
      expect("}");
    } else if (accept("if")) {
      Cpp condition = primary();
      Cpp then = accept("{") ? body() : returned();
      result = Cpp.operator("?", condition, then, body());
    } else {
      result = declaration();
    }
    depth--;
    return result;
  }

  /** Reads a variable and all that follows it, and puts its value in each place that uses it. */
  private Cpp declaration() {
    String type = "";
    String variable = name();
    while (!Set.of("=", "(", "[").contains(peek(0))) {
      type = variable;
      variable = name();
    }
    require(!type.isEmpty());
    Cpp value;
    if (accept("(")) {
      value = applied(Cpp.name(type), arguments(")"));
      expect(";");
    } else {
      skipPast("=");
      value = statement();
    }
    return bound(body(), variable, value);
  }

  private Cpp returned() {
    expect("return");
    return statement();
  }

  private Cpp statement() {
    Cpp value = expression();
    do {
      expect(";");
    } while (peek(0).equals(";"));
    return value;
  }

  private static Cpp bound(Cpp expression, String variable, Cpp value) {
    Cpp result = expression.replace(Map.of(Cpp.name(variable), value));
    require(result.all().limit(MAX_SIZE + 1).count() <= MAX_SIZE);
    return result;
  }

  private List<Cpp> arguments(String close) {
    List<Cpp> arguments = new ArrayList<>();
    if (!accept(close)) {
      do {
        arguments.add(expression());
      } while (accept(","));
      expect(close);
    }
    return arguments;
  }

  /** Reads a name with its namespaces and template arguments. */
  private String name() {
    StringBuilder name = new StringBuilder();
    accept("::");
    do {
      require(peek(0).matches("[A-Za-z_$][\\w$]*"));
      name.append(name.isEmpty() ? "" : "::").append(next());
      for (int count = templateLength(); count > 0; count--) {
        name.append(next());
      }
    } while (accept("::"));
    return Cpp.shortName(name.toString());
  }

  /** Returns how many tokens are template arguments, which is none before a comparison. */
  private int templateLength() {
    int length = 0;
    int open = 0;
    do {
      String token = peek(length++);
      open += token.equals("<") ? 1 : token.equals(">") ? -1 : 0;
      if (!token.matches(length == 1 ? "<" : "[<>,]|::|\\w+")) {
        return 0;
      }
    } while (open > 0);
    return length;
  }

  private void skipPast(String token) {
    while (!accept(token)) {
      next();
    }
  }

  private String peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
  }

  private String next() {
    require(at < tokens.size());
    return tokens.get(at++);
  }

  private boolean accept(String token) {
    boolean found = peek(0).equals(token);
    at += found ? 1 : 0;
    return found;
  }

  private void expect(String token) {
    require(accept(token));
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new Unreadable();
    }
  }
}
