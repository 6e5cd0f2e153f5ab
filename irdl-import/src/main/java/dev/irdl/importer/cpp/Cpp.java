package dev.irdl.importer.cpp;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A C++ expression, less what does not change its meaning: spaces, parentheses, numeric casts, and
 * the namespaces {@code mlir}, {@code llvm} and {@code std}.
 *
 * @param text the name, the operator, or a literal's value; for a lambda, its parameter
 * @param parts the operands; for a method or a field, the object comes first
 */
public record Cpp(Kind kind, String text, List<Cpp> parts) {
  /** What a predicate is about. */
  public static final Cpp SELF = name("$_self");

  private static final Pattern NAMESPACES =
      Pattern.compile("(?<![\\w:>])(::)?((mlir|llvm|std)::)*");

  /** The forms of expression. */
  public enum Kind {
    NAME,
    NUMBER,
    STRING,
    CALL,
    METHOD,
    FIELD,
    INDEX,
    OPERATOR,
    LIST,
    LAMBDA
  }

  public static Cpp name(String text) {
    return new Cpp(Kind.NAME, text, List.of());
  }

  public static Cpp operator(String text, Cpp... operands) {
    return new Cpp(Kind.OPERATOR, text, List.of(operands));
  }

  /** Returns the name of a class or a function as expressions hold it. */
  public static String shortName(String qualified) {
    return NAMESPACES.matcher(qualified.replaceAll("\\s+", "")).replaceAll("");
  }

  public Cpp part(int index) {
    return parts.get(index);
  }

  public boolean is(Kind wanted, String wantedText) {
    return kind == wanted && text.equals(wantedText);
  }

  /** Returns the classes in a call such as {@code isa<A, B>(x)}, or none for anything else. */
  public List<String> classesOf(String function) {
    return kind == Kind.CALL && parts.size() == 1 && text.startsWith(function + "<")
        ? List.of(text.substring(function.length() + 1, text.length() - 1).split(",", -1))
        : List.of();
  }

  public Cpp withoutCasts() {
    return classesOf("cast").isEmpty() ? this : part(0).withoutCasts();
  }

  public Cpp mapParts(UnaryOperator<Cpp> change) {
    return new Cpp(kind, text, parts.stream().map(change).toList());
  }

  /** Returns this with each occurrence of a key replaced. */
  public Cpp replace(Map<Cpp, Cpp> replacements) {
    Cpp replacement = replacements.get(this);
    return replacement != null ? replacement : mapParts(part -> part.replace(replacements));
  }

  /** Returns this expression and all within it, outermost first. */
  public Stream<Cpp> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Cpp::all));
  }

  /** Returns what each {@code $name} of this pattern stands for in an expression that fits it. */
  Optional<Map<Cpp, Cpp>> match(Cpp expression) {
    Map<Cpp, Cpp> holes = new HashMap<>();
    return matches(expression, holes) ? Optional.of(holes) : Optional.empty();
  }

  private boolean matches(Cpp other, Map<Cpp, Cpp> holes) {
    if (kind == Kind.NAME && text.startsWith("$")) {
      return holes.computeIfAbsent(this, hole -> other).equals(other);
    }
    boolean fits = other.is(kind, text) && parts.size() == other.parts.size();
    for (int i = 0; fits && i < parts.size(); i++) {
      fits = part(i).matches(other.part(i), holes);
    }
    return fits;
  }

  @Override
  public String toString() {
    return switch (kind) {
      case NAME, NUMBER -> text;
      case STRING -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
      case CALL -> text + "(" + listed(0) + ")";
      case METHOD -> operand(0) + "." + text + "(" + listed(1) + ")";
      case FIELD -> operand(0) + "." + text;
      case INDEX -> operand(0) + "[" + part(1) + "]";
      case LIST -> "{" + listed(0) + "}";
      case LAMBDA -> "[](auto " + text + ") { return " + part(0) + "; }";
      case OPERATOR ->
          switch (parts.size()) {
            case 1 -> text + operand(0);
            case 2 -> operand(0) + " " + text + " " + operand(1);
            default -> operand(0) + " ? " + operand(1) + " : " + operand(2);
          };
    };
  }

  private String operand(int index) {
    Cpp part = part(index);
    return part.kind == Kind.OPERATOR ? "(" + part + ")" : part.toString();
  }

  private String listed(int from) {
    return parts.stream().skip(from).map(Cpp::toString).collect(joining(", "));
  }
}
