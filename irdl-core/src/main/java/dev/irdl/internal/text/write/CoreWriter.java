package dev.irdl.internal.text.write;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.number.FloatValue;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.OpaqueBody;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What core's own kinds of attribute see of the writer. */
final class CoreWriter implements CorePrinter {
  private final AttributeWriter writer;
  private final Map<DistinctAttr, Integer> distinctNumbers = new HashMap<>();

  CoreWriter(AttributeWriter writer) {
    this.writer = writer;
  }

  @Override
  public boolean real(FloatValue value) {
    return writer.printFloat(value);
  }

  @Override
  public CorePrinter text(String syntax) {
    writer.out.write(syntax);
    return this;
  }

  @Override
  public CorePrinter number(long number) {
    writer.out.writeNumber(number);
    return this;
  }

  @Override
  public CorePrinter scalar(PackedScalars scalars, int index) {
    writer.scalar(scalars, index);
    return this;
  }

  @Override
  public CorePrinter string(StringAttr string) {
    writer.string(string);
    return this;
  }

  @Override
  public CorePrinter name(StringAttr name) {
    writer.keywordOrString(name);
    return this;
  }

  @Override
  public CorePrinter nested(Attribute attribute, TypeSuffix suffix) {
    writer.write(attribute, suffix);
    return this;
  }

  @Override
  public CorePrinter location(Location location) {
    writer.printInner(location);
    return this;
  }

  @Override
  public CorePrinter entry(StringAttr name, Attribute value) {
    writer.printEntry(name, value);
    return this;
  }

  @Override
  public CorePrinter functionType(List<Type> inputs, List<Type> results) {
    writer.functionType(inputs, results);
    return this;
  }

  @Override
  public CorePrinter opaque(char sigil, String dialect, OpaqueBody body) {
    writer.dialectSymbols.writeOpaque(sigil, dialect, body.text(), body.references());
    return this;
  }

  @Override
  public CorePrinter numberOf(DistinctAttr attribute) {
    return number(distinctNumbers.computeIfAbsent(attribute, unused -> distinctNumbers.size()));
  }
}
