package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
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

  /** The definitions that names such as {@code !llvm.ptr} have been found to stand for. */
  private final SliceMap<Defined> byName;

  private record Defined(ParametricDefinition definition, String prefix, boolean isLenient) {}

  DialectSymbolReader(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
    this.byName = new SliceMap<>(lexer.bytes());
  }

  /** Returns whether the next token, which starts with {@code #} or {@code !}, names an alias. */
  boolean atAlias() {
    return !lexer.hasDot() && lexer.byteAt(lexer.end()) != '<';
  }

  Attribute read(@Nullable Type known) {
    Defined found = byName.get(lexer.start(), lexer.end());
    return found != null ? read(found, true, known) : lookUpAndRead(known);
  }

  private Attribute read(Defined found, boolean dotted, @Nullable Type known) {
    return found.isLenient()
        ? definedOrKept(found.definition(), found.prefix(), dotted, known)
        : defined(found.definition(), dotted, known);
  }

  private Attribute lookUpAndRead(@Nullable Type known) {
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
    if (definition == null) {
      skipName(dot >= 0);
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
    Defined found = new Defined(definition, prefix, attributes.lenient.of(dialect) != null);
    if (dot >= 0) {
      byName.put(position, lexer.end(), found);
    }
    return read(found, dot >= 0, known);
  }

  private void skipName(boolean dotted) {
    lexer.advance();
    if (!dotted) {
      lexer.expect('<');
      literals.keyword();
    }
  }

  private Attribute defined(ParametricDefinition definition, boolean dotted, @Nullable Type known) {
    int position = lexer.start();
    int nameEnd = lexer.end();
    skipName(dotted);
    Attribute attribute = attributes.body(definition, position, known, !dotted);
    if (dotted && lexer.start() == nameEnd && lexer.at('<') && lexer.byteAt(nameEnd + 1) == '>') {
      // One with no parameters may have empty brackets.
      lexer.expect('<');
      lexer.expect('>');
    }
    return attribute;
  }

  /**
   * Keeps as text what has more in its brackets than its syntax reads, or fails for such a part.
   */
  private Attribute definedOrKept(
      ParametricDefinition definition, String prefix, boolean dotted, @Nullable Type known) {
    LenientReading lenient = attributes.lenient;
    int position = lexer.start();
    int nameEnd = lexer.end();
    int level = attributes.depth.level();
    int unreadBefore = lenient.unreadTexts();
    boolean wasLenient = lenient.isInBody;
    DiagnosticException failure = null;
    try {
      lenient.isInBody = true;
      Attribute attribute = defined(definition, dotted, known);
      if (lexer.start() != nameEnd || !lexer.at('<')) {
        return attribute;
      }
      lenient.noteUnreadText();
    } catch (DiagnosticException e) {
      if (atWhatMlirPassesOver()) {
        lenient.noteUnreadText();
      }
      if (lenient.unreadTexts() == unreadBefore && !lenient.keepsAny()) {
        throw e;
      }
      failure = e;
    } finally {
      lenient.isInBody = wasLenient;
    }
    attributes.depth.leaveTo(level);
    attributes.hooks.noteRun(); // What holds this must meet the unread text each time.
    lexer.moveTo(position);
    Attribute opaque = opaque(prefix, dotted, known);
    if (failure != null
        && lenient.unreadTexts() == unreadBefore
        && !lenient.holdsKept(opaque, prefix)) {
      throw failure;
    }
    lenient.keep(opaque, prefix);
    return opaque;
  }

  /** MLIR reads a type after any string, and a boolean for any integer. */
  private boolean atWhatMlirPassesOver() {
    int before = lexer.byteAt(lexer.previousEnd() - 1);
    return before == '"'
        ? lexer.at(':')
        : (before == ',' || before == '(') && (lexer.at("true") || lexer.at("false"));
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
