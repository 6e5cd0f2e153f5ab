package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.text.Lexer;
import dev.irdl.internal.text.Nesting;
import dev.irdl.syntax.TokenKind;

/** Reads what stands inside {@code loc(...)}. */
final class LocationReader {
  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;

  LocationReader(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
  }

  Location read() {
    Location location =
        attributes.depth.enter() ? Nesting.onFreshStack(this::readInPlace) : readInPlace();
    attributes.depth.leave();
    return location;
  }

  private Location readInPlace() {
    if (lexer.kind() == TokenKind.ATTRIBUTE_NAME) {
      return attributes.parser.attribute(Location.class);
    }
    if (lexer.kind() == TokenKind.STRING) {
      return fileOrName(literals.string());
    }
    if (lexer.accept("unknown")) {
      return Location.unknown();
    }
    if (lexer.accept("callsite")) {
      lexer.expect('(');
      Location callee = read();
      lexer.expect("at");
      Location caller = read();
      lexer.expect(')');
      return CallSiteLocation.of(callee, caller);
    }
    if (!lexer.accept("fused")) {
      throw lexer.expected("a location");
    }
    Attribute metadata = null;
    if (lexer.accept('<')) {
      metadata = attributes.attribute();
      lexer.expect('>');
    }
    return FusedLocation.of(attributes.parser.list("[", "]", this::read), metadata);
  }

  private Location fileOrName(StringAttr text) {
    if (lexer.accept('(')) {
      Location child = read();
      lexer.expect(')');
      return NameLocation.of(text, child);
    }
    if (!lexer.accept(':')) {
      return NameLocation.of(text, Location.unknown());
    }
    int line = number();
    if (!lexer.accept(':')) {
      return FileLocation.of(text, line, 0, line, 0);
    }
    int column = number();
    if (!lexer.accept("to")) {
      // MLIR takes a position with no file to be in the standard input.
      return FileLocation.of(
          text.length() > 0 ? text : StringAttr.of("-"), line, column, line, column);
    }
    int endLine = lexer.kind() == TokenKind.INTEGER ? number() : line;
    lexer.expect(':');
    return FileLocation.of(text, line, column, endLine, number());
  }

  /** Reads an unsigned 32-bit number. */
  private int number() {
    int position = lexer.start();
    lexer.require(TokenKind.INTEGER, "a line or column number");
    long value = literals.integer();
    if (value >>> 32 != 0) {
      throw lexer.error(position, "a line or column number must fit in 32 bits");
    }
    return (int) value;
  }
}
