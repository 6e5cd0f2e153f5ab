package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Brackets;
import dev.irdl.internal.text.Lexer;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueBody;
import dev.irdl.spi.attribute.OpaqueType;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.syntax.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the types and attributes that dialects define: {@code !dialect.name<...>} and the like. */
final class DialectSymbolReader {
  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;

  DialectSymbolReader(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
  }

  /** Returns whether the next token, which starts with {@code #} or {@code !}, names an alias. */
  boolean atAlias() {
    return !lexer.hasDot() && lexer.byteAt(lexer.end()) != '<';
  }

  Attribute read(@Nullable Type known) {
    int position = lexer.start();
    boolean isType = lexer.kind() == TokenKind.TYPE_NAME;
    String fullName = lexer.text(position + 1, lexer.end());
    int dot = fullName.indexOf('.');
    String prefix = dot < 0 ? fullName : fullName.substring(0, dot);
    Dialect dialect = attributes.context.findDialect(prefix).orElse(null);
    if (dialect == null) {
      if (!attributes.context.allowsUnregistered()) {
        throw lexer.error(attributes.unregistered(prefix));
      }
      return opaque(prefix, dot >= 0, known);
    }
    String name = dot >= 0 ? fullName.substring(dot + 1) : nameInBrackets();
    ParametricDefinition definition =
        (isType ? dialect.findType(name) : dialect.findAttribute(name))
            .filter(DialectSymbolReader::isPrefixed)
            .map(ParametricDefinition.class::cast)
            .orElse(null);
    if (definition == null && dialect.allowsUndefined()) {
      return opaque(prefix, dot >= 0, known);
    }
    lexer.advance();
    if (dot < 0) {
      lexer.expect('<');
      literals.keyword();
    }
    if (definition == null) {
      List<String> names =
          dialect.typesAndAttributes().stream()
              .filter(other -> other.isType() == isType && isPrefixed(other))
              .map(other -> other.name().substring(prefix.length() + 1))
              .toList();
      throw lexer.error(
          position,
          "dialect '"
              + prefix
              + "' has no "
              + (isType ? "type" : "attribute")
              + " '"
              + name
              + "'"
              + Spelling.suggestion(name, names));
    }
    Attribute attribute = attributes.body(definition, position, known, dot < 0);
    if (dot >= 0
        && lexer.start() == position + 1 + fullName.length()
        && lexer.at('<')
        && lexer.byteAt(lexer.start() + 1) == '>') {
      // One with no parameters may have empty brackets.
      lexer.expect('<');
      lexer.expect('>');
    }
    return attribute;
  }

  /**
   * Looks past the next token and its bracket, since an undefined body need not be made of tokens.
   */
  private String nameInBrackets() {
    int start = lexer.skipBlanks(Math.min(lexer.end() + 1, lexer.limit()));
    return start < lexer.limit() && Ascii.isWordStart(lexer.byteAt(start))
        ? lexer.text(start, lexer.endOfWord(start))
        : "";
  }

  private Attribute opaque(String prefix, boolean dotted, @Nullable Type known) {
    int position = lexer.start();
    boolean isType = lexer.kind() == TokenKind.TYPE_NAME;
    if (prefix.isEmpty() || !Ascii.isWordStart(prefix.charAt(0)) || prefix.contains("-")) {
      throw lexer.error("'" + prefix + "' cannot be the name of a dialect");
    }
    int end =
        lexer.byteAt(lexer.end()) == '<' ? Brackets.end(lexer, lexer.end(), false) : lexer.end();
    OpaqueBody body =
        OpaqueBodyReader.read(attributes, position + prefix.length() + 2, dotted ? end : end - 1);
    lexer.moveTo(end);
    if (isType) {
      return OpaqueType.of(prefix, body);
    }
    return OpaqueAttr.of(
        prefix,
        body,
        lexer.accept(':') ? attributes.type() : known != null ? known : NoneType.VALUE);
  }

  private static boolean isPrefixed(AttrDefinition definition) {
    return definition instanceof ParametricDefinition parametric && parametric.keyword().isEmpty();
  }
}
