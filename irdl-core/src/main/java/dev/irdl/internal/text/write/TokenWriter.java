package dev.irdl.internal.text.write;

import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.internal.text.Ascii;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import dev.irdl.syntax.AttrPrinter;
import java.nio.ByteBuffer;

/** The methods of {@link AttrPrinter} that write single tokens. */
abstract class TokenWriter implements AttrPrinter {
  Output out;

  TokenWriter(Output out) {
    this.out = out;
  }

  @Override
  public AttrPrinter print(String text) {
    out.write(text);
    return this;
  }

  @Override
  public AttrPrinter print(char character) {
    out.write(character);
    return this;
  }

  @Override
  public AttrPrinter print(long number) {
    out.writeNumber(number);
    return this;
  }

  @Override
  public AttrPrinter string(StringAttr string) {
    out.writeQuoted(string);
    return this;
  }

  @Override
  public final AttrPrinter hexString(ByteBuffer bytes) {
    out.write("\"0x");
    out.writeHex(bytes);
    return print('"');
  }

  @Override
  public final AttrPrinter keywordOrString(StringAttr name) {
    int length = name.length();
    if (length == 0 || !Ascii.isWordStart(name.byteAt(0))) {
      return string(name);
    }
    out.reserve(length);
    byte[] buffer = out.buffer;
    for (int i = 0, at = out.length; i < length; i++) {
      byte c = name.byteAt(i);
      if (!Ascii.isWord(c)) {
        return string(name);
      }
      buffer[at + i] = c;
    }
    out.length += length;
    return this;
  }

  @Override
  public final AttrPrinter scalar(PackedScalars scalars, int index) {
    Type type = scalars.type();
    int width = Types.bitWidth(type);
    if (type instanceof FloatType real && width <= 64) {
      out.reserve(FloatFormat.MAX_TEXT_LENGTH);
      out.length = real.format().printBits(scalars.getBits(index), out.buffer, out.length);
    } else if (type instanceof FloatType) {
      printFloat(((FloatAttr) scalars.get(index)).value());
    } else if (width == 1) {
      out.write(scalars.getBits(index) != 0 ? "true" : "false");
    } else if (width < 64 || (width == 64 && scalars.getLong(index) >= 0)) {
      out.writeNumber(scalars.getLong(index));
    } else {
      out.write(((IntegerAttr) scalars.get(index)).value().toString());
    }
    return this;
  }

  /** Writes a float, and returns whether it came out as hexadecimal bits. */
  final boolean printFloat(FloatValue value) {
    out.reserve(FloatFormat.MAX_TEXT_LENGTH);
    int start = out.length;
    out.length = value.print(out.buffer, start);
    return out.buffer[start + 1] == 'x';
  }
}
