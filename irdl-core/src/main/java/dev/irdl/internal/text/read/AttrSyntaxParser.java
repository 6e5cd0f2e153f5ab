package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.text.Brackets;
import dev.irdl.internal.text.Lexer;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import dev.irdl.text.IrParser;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** What a dialect's syntax sees of the readers of tokens and of attributes. */
class AttrSyntaxParser implements AttrParser {
  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;

  AttrSyntaxParser(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
  }

  @Override
  public int position() {
    return lexer.start();
  }

  @Override
  public void moveTo(int position) {
    lexer.moveTo(position);
  }

  @Override
  public DiagnosticException error(int position, String message) {
    return lexer.error(position, message);
  }

  @Override
  public DiagnosticException expected(String what) {
    return lexer.expected(what);
  }

  @Override
  public TokenKind peek() {
    return lexer.kind();
  }

  @Override
  public boolean at(String token) {
    return lexer.at(token);
  }

  @Override
  public boolean accept(String token) {
    return lexer.accept(token);
  }

  @Override
  public boolean acceptPrefix(char first) {
    return lexer.acceptPrefix(first);
  }

  @Override
  public void skipBrackets() {
    if (!lexer.at('<') && !lexer.at('[') && !lexer.at('(') && !lexer.at('{')) {
      throw lexer.expected("an opening bracket");
    }
    lexer.moveTo(Brackets.end(lexer, lexer.start(), true));
  }

  @Override
  public String bodyText(Consumer<Resource> resources) {
    return attributes.bodyText(resources);
  }

  @Override
  public Type typeSpelt(String text) {
    return IrParser.of(attributes.context).parseType(text);
  }

  @Override
  public long dimension() {
    return literals.dimension();
  }

  @Override
  public String keyword() {
    return literals.keyword();
  }

  @Override
  public long integer() {
    return literals.integer();
  }

  @Override
  public BigInteger bigInteger() {
    return literals.bigInteger();
  }

  @Override
  public StringAttr string() {
    return literals.string();
  }

  @Override
  public ByteBuffer hexString() {
    return literals.hexString();
  }

  @Override
  public StringAttr symbolName() {
    return literals.symbolName();
  }

  @Override
  public void scalar(PackedScalars.Builder into) {
    attributes.scalar(into);
  }

  @Override
  public Resource resource() {
    return attributes.resource();
  }

  @Override
  public boolean atType() {
    return attributes.atType();
  }

  @Override
  public Type type() {
    return attributes.type();
  }

  @Override
  public Type unprefixedType(String dialect) {
    return attributes.unprefixedType(dialect);
  }

  @Override
  public List<Type> resultTypes() {
    return attributes.resultTypes();
  }

  @Override
  public boolean atAttribute() {
    return attributes.atAttribute();
  }

  @Override
  public Attribute attribute() {
    return attributes.attribute();
  }

  @Override
  public DictionaryAttr dictionary() {
    return attributes.dictionary();
  }

  @Override
  public Type selfType() {
    return attributes.selfType();
  }

  @Override
  public Attribute attribute(Type type) {
    return attributes.attribute(type);
  }

  @Override
  public Attribute stripped(AttrDefinition definition) {
    return attributes.stripped(definition);
  }
}
