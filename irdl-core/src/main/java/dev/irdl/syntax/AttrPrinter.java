package dev.irdl.syntax;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Writes types and attributes. Nothing adds spaces unless it says so. */
public interface AttrPrinter {
  /** Writes syntax as it is. Text that came from a user goes through {@link #string} instead. */
  AttrPrinter print(String text);

  /** Writes an ASCII character. */
  AttrPrinter print(char character);

  /** Writes an integer in decimal. */
  AttrPrinter print(long number);

  /** Writes an attribute or a type. */
  AttrPrinter print(Attribute attribute);

  /** Writes an attribute without the colon and type that would follow it. */
  AttrPrinter printWithoutType(Attribute attribute);

  /** Writes an attribute as arrays do, without the type of an {@code i64} or {@code f64} number. */
  AttrPrinter printWithoutDefaultType(Attribute attribute);

  /**
   * Writes an attribute without its {@code !dialect.name}, if the rest can be read alone: it starts
   * with an angle bracket, or has a format with a clear start and end. A space that the format
   * prints after the name is written too.
   */
  AttrPrinter printStripped(Attribute attribute);

  /**
   * Writes a type as {@link AttrParser#unprefixedType} reads it: without its prefix if it is of
   * this dialect.
   */
  AttrPrinter printUnprefixed(Type type, String dialect);

  /** Writes a string in quotes, with escapes. */
  AttrPrinter string(StringAttr string);

  /** Writes bytes as a string of the form {@code "0x..."}. */
  AttrPrinter hexString(ByteBuffer bytes);

  /** Returns how many dense numbers are written as a list before a {@link #hexString} is used. */
  long mostElementsInDecimal();

  /** Writes a name bare if it is a keyword, and as a string if not. */
  AttrPrinter keywordOrString(StringAttr name);

  /** Writes {@code @name}, in quotes where it needs them. */
  default AttrPrinter symbolName(StringAttr name) {
    return print('@').keywordOrString(name);
  }

  /** Writes one scalar without its type. */
  AttrPrinter scalar(PackedScalars scalars, int index);

  /** Writes the name of a resource, and sees that its data goes into the metadata section. */
  AttrPrinter resource(Resource resource);

  /** Starts a new line at the indentation of the op being written. */
  AttrPrinter newline();

  /** Writes attributes or types between commas. */
  default AttrPrinter list(List<? extends Attribute> attributes) {
    for (int i = 0; i < attributes.size(); i++) {
      print(i == 0 ? "" : ", ").print(attributes.get(i));
    }
    return this;
  }

  /** Writes elements between commas. */
  default <T> AttrPrinter list(List<? extends T> elements, Consumer<T> element) {
    for (int i = 0; i < elements.size(); i++) {
      print(i == 0 ? "" : ", ");
      element.accept(elements.get(i));
    }
    return this;
  }

  /** Writes what follows an arrow: one type, or any number in parentheses. */
  default AttrPrinter resultTypes(List<? extends Type> types) {
    boolean bare = types.size() == 1 && !(types.get(0) instanceof FunctionType);
    return bare ? print(types.get(0)) : print('(').list(types).print(')');
  }

  /** Writes a space, an arrow and result types, or nothing if there are no types. */
  default AttrPrinter optionalArrowTypes(List<? extends Type> types) {
    return types.isEmpty() ? this : print(" -> ").resultTypes(types);
  }

  /** Writes {@code (inputs) -> results}. */
  default AttrPrinter functionType(List<? extends Type> inputs, List<? extends Type> results) {
    return print('(').list(inputs).print(") -> ").resultTypes(results);
  }
}
