package dev.irdl.text;

import dev.irdl.attribute.AttrDefinition;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.OpaqueAttr;
import dev.irdl.attribute.OpaqueBody;
import dev.irdl.attribute.OpaqueType;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Dialect;
import dev.irdl.dialect.ParametricDefinition;
import dev.irdl.syntax.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the types and attributes that dialects define: {@code !dialect.name<...>} and the like. */
final class DialectSymbolReader {
  private final AttributeReader in;

  DialectSymbolReader(AttributeReader in) {
    this.in = in;
  }

  /** Returns whether the next token, which starts with {@code #} or {@code !}, names an alias. */
  boolean atAlias() {
    int at = in.start;
    while (at < in.end && in.bytes[at] != '.') {
      at++;
    }
    return at == in.end && in.byteAt(in.end) != '<';
  }

  Attribute read(@Nullable Type known) {
    int position = in.start;
    boolean isType = in.kind == TokenKind.TYPE_NAME;
    String fullName = in.text(position + 1, in.end);
    int dot = fullName.indexOf('.');
    String prefix = dot < 0 ? fullName : fullName.substring(0, dot);
    Dialect dialect = in.context.findDialect(prefix).orElse(null);
    if (dialect == null) {
      if (!in.context.allowsUnregistered()) {
        throw in.error(in.unregistered(prefix));
      }
      return opaque(prefix, dot >= 0, known);
    }
    in.advance();
    if (dot < 0) {
      in.expect('<');
    }
    boolean isNamed = dot >= 0 || in.kind == TokenKind.KEYWORD || !dialect.allowsUndefined();
    String name = dot >= 0 ? fullName.substring(dot + 1) : isNamed ? in.keyword() : "";
    ParametricDefinition definition =
        (isType ? dialect.findType(name) : dialect.findAttribute(name))
            .filter(DialectSymbolReader::isPrefixed)
            .map(ParametricDefinition.class::cast)
            .orElse(null);
    if (definition == null && dialect.allowsUndefined()) {
      in.moveTo(position);
      return opaque(prefix, dot >= 0, known);
    }
    if (definition == null) {
      List<String> names =
          dialect.typesAndAttributes().stream()
              .filter(other -> other.isType() == isType && isPrefixed(other))
              .map(other -> other.name().substring(prefix.length() + 1))
              .toList();
      throw in.error(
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
    return in.body(definition, position, known, dot < 0);
  }

  private Attribute opaque(String prefix, boolean dotted, @Nullable Type known) {
    int position = in.start;
    boolean isType = in.kind == TokenKind.TYPE_NAME;
    if (prefix.isEmpty() || !Ascii.isWordStart(prefix.charAt(0)) || prefix.contains("-")) {
      throw in.error("'" + prefix + "' cannot be the name of a dialect");
    }
    int end = in.byteAt(in.end) == '<' ? in.endOfBrackets(in.end, false) : in.end;
    OpaqueBody body =
        OpaqueBodyReader.read(in, position + prefix.length() + 2, dotted ? end : end - 1);
    in.moveTo(end);
    if (isType) {
      return OpaqueType.of(prefix, body);
    }
    return OpaqueAttr.of(
        prefix, body, in.accept(':') ? in.type() : known != null ? known : NoneType.VALUE);
  }

  private static boolean isPrefixed(AttrDefinition definition) {
    return definition instanceof ParametricDefinition parametric && parametric.keyword().isEmpty();
  }
}
