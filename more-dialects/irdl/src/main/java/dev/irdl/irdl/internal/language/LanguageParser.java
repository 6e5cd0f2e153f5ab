package dev.irdl.irdl.internal.language;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.irdl.internal.language.Declaration.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Parses a file of the {@code .irdl} language. */
public final class LanguageParser {
  private static final List<Kind> WITHIN_DIALECT =
      List.of(Kind.OPERATION, Kind.TYPE, Kind.ATTRIBUTE, Kind.ALIAS, Kind.CONSTRAINT, Kind.ENUM);

  private final Lexer in;

  private LanguageParser(Source source) {
    in = new Lexer(source);
    in.advance();
  }

  /** Returns whether a source is meant to be in this language, rather than in MLIR's text. */
  public static boolean recognises(Source source) {
    boolean byName = source.name().endsWith(".irdl");
    try {
      Lexer in = new LanguageParser(source).in;
      boolean isBareWord =
          in.at(Lexer.Kind.WORD) && !in.next().value().contains(".") && !in.at("module");
      return in.at(Kind.DIALECT.keyword) || (byName && (isBareWord || in.at(Lexer.Kind.END)));
    } catch (DiagnosticException noToken) {
      return byName;
    }
  }

  /**
   * Returns the dialects of a file.
   *
   * @throws DiagnosticException at the first fault
   */
  public static List<Declaration> parse(Source source) {
    LanguageParser parser = new LanguageParser(source);
    List<Declaration> dialects = new ArrayList<>();
    do {
      if (!parser.in.accept(Kind.DIALECT.keyword)) {
        throw parser.in.expected("'Dialect'");
      }
      dialects.add(parser.declaration(Kind.DIALECT));
    } while (!parser.in.at(Lexer.Kind.END));
    return dialects;
  }

  private Declaration declaration(Kind kind) {
    boolean canHaveDots = kind == Kind.OPERATION || kind == Kind.TYPE || kind == Kind.ATTRIBUTE;
    sigil();
    Declaration declaration = new Declaration(kind, canHaveDots ? name() : plainName());
    switch (kind) {
      case ENUM -> declaration.cases = list("{", "}", this::plainName);
      case ALIAS -> {
        in.expect("=");
        declaration.constraint = expression(0);
      }
      case CONSTRAINT -> {
        in.expect(":");
        declaration.constraint = expression(0);
        body(declaration);
      }
      default -> body(declaration);
    }
    return declaration;
  }

  private void body(Declaration owner) {
    List<Kind> kinds = owner.kind() == Kind.DIALECT ? WITHIN_DIALECT : List.of();
    List<Clause> clauses = owner.kind().clauses();
    in.expect("{");
    while (!in.accept("}")) {
      Kind child = kinds.stream().filter(each -> in.at(each.keyword)).findFirst().orElse(null);
      Clause clause =
          clauses.stream()
              .filter(each -> in.at(each.keyword) || in.at(each.synonym))
              .findFirst()
              .orElse(null);
      if (child != null) {
        in.advance();
        owner.children.add(declaration(child));
      } else if (clause != null) {
        clause(owner, clause, in.advance());
      } else {
        List<String> keywords =
            Stream.concat(
                    kinds.stream().map(each -> each.keyword),
                    clauses.stream().map(each -> each.keyword))
                .toList();
        throw in.expected(String.join(", ", keywords) + " or '}'", keywords);
      }
    }
  }

  private void clause(Declaration owner, Clause clause, Text keyword) {
    if (!owner.present.add(clause) && !clause.canRepeat()) {
      throw keyword.error("'" + owner.name().value() + "' has its " + keyword.value() + " already");
    }
    List<Text> texts = owner.texts.computeIfAbsent(clause, unused -> new ArrayList<>());
    switch (clause) {
      case SUMMARY, FORMAT, PREDICATE -> texts.add(in.expect(Lexer.Kind.STRING, "a string"));
      case TERMINATOR -> texts.add(name());
      case SUCCESSORS -> texts.addAll(list("(", ")", this::plainName));
      case REGION -> owner.children.add(declaration(Kind.REGION));
      default ->
          owner
              .members
              .computeIfAbsent(clause, unused -> new ArrayList<>())
              .addAll(list("(", ")", this::named));
    }
  }

  private NamedConstraint named() {
    sigil();
    Text name = plainName();
    in.expect(":");
    return new NamedConstraint(name, expression(0));
  }

  private Expression expression(int depth) {
    if (depth > Expression.MAX_DEPTH) {
      throw in.next().error("constraints can nest " + Expression.MAX_DEPTH + " deep at most");
    }
    if (in.at(Lexer.Kind.STRING)) {
      return new Expression.StringLiteral(in.advance());
    }
    if (in.at(Lexer.Kind.NUMBER)) {
      Text digits = in.advance();
      if (!in.accept(":")) {
        return new Expression.NumberLiteral(digits, null);
      }
      sigil();
      return new Expression.NumberLiteral(digits, name());
    }
    String sigil = sigil();
    Text name = in.expect(Lexer.Kind.WORD, "a constraint");
    return new Expression.Reference(
        sigil, name, in.at("<") ? list("<", ">", () -> expression(depth + 1)) : null);
  }

  private String sigil() {
    return in.at("!") || in.at("#") ? in.advance().value() : "";
  }

  private Text name() {
    return in.expect(Lexer.Kind.WORD, "a name");
  }

  private Text plainName() {
    if (in.next().value().contains(".")) {
      throw in.expected("a name without dots");
    }
    return name();
  }

  private <T> List<T> list(String open, String close, Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    in.expect(open);
    while (!in.accept(close)) {
      elements.add(element.get());
      if (!in.accept(",") && !in.at(close)) {
        throw in.expected("',' or '" + close + "'");
      }
    }
    return elements;
  }
}
