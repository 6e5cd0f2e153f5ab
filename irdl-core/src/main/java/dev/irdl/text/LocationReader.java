package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.StringAttr;
import dev.irdl.syntax.TokenKind;

/** Reads what stands inside {@code loc(...)}. */
final class LocationReader {
  private final TokenReader in;

  LocationReader(TokenReader in) {
    this.in = in;
  }

  Location read() {
    Location location = in.enter() ? Nesting.onFreshStack(this::readInPlace) : readInPlace();
    in.nesting.leave();
    return location;
  }

  private Location readInPlace() {
    if (in.kind == TokenKind.ATTRIBUTE_NAME) {
      return in.attribute(Location.class);
    }
    if (in.kind == TokenKind.STRING) {
      return fileOrName(in.string());
    }
    if (in.accept("unknown")) {
      return Location.unknown();
    }
    if (in.accept("callsite")) {
      in.expect('(');
      Location callee = read();
      in.expect("at");
      Location caller = read();
      in.expect(')');
      return CallSiteLocation.of(callee, caller);
    }
    if (!in.accept("fused")) {
      throw in.expected("a location");
    }
    Attribute metadata = null;
    if (in.accept('<')) {
      metadata = in.attribute();
      in.expect('>');
    }
    return FusedLocation.of(in.list("[", "]", this::read), metadata);
  }

  private Location fileOrName(StringAttr text) {
    if (in.accept('(')) {
      Location child = read();
      in.expect(')');
      return NameLocation.of(text, child);
    }
    if (!in.accept(':')) {
      return NameLocation.of(text, Location.unknown());
    }
    int line = number();
    if (!in.accept(':')) {
      return FileLocation.of(text, line, 0, line, 0);
    }
    int column = number();
    if (!in.accept("to")) {
      // MLIR takes a position with no file to be in the standard input.
      return FileLocation.of(
          text.length() > 0 ? text : StringAttr.of("-"), line, column, line, column);
    }
    int endLine = in.kind == TokenKind.INTEGER ? number() : line;
    in.expect(':');
    return FileLocation.of(text, line, column, endLine, number());
  }

  /** Reads an unsigned 32-bit number. */
  private int number() {
    int position = in.start;
    in.require(TokenKind.INTEGER, "a line or column number");
    long value = in.integer();
    if (value >>> 32 != 0) {
      throw in.error(position, "a line or column number must fit in 32 bits");
    }
    return (int) value;
  }
}
