package dev.irdl.assembly;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.internal.assembly.ElidedAttributes;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** Writes the custom syntax of one op. */
public interface OpPrinter extends AttrPrinter {
  @Override
  OpPrinter print(String text);

  @Override
  OpPrinter print(char character);

  @Override
  OpPrinter print(long number);

  @Override
  OpPrinter print(Attribute attribute);

  @Override
  OpPrinter newline();

  /** Writes the name of a value. */
  OpPrinter print(Value value);

  /** Writes the name of a block. */
  OpPrinter print(Block block);

  /** Writes the names of values between commas. */
  default OpPrinter values(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      print(i == 0 ? "" : ", ").print(values.get(i));
    }
    return this;
  }

  /** Writes the types of values between commas. */
  default OpPrinter typesOf(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      print(i == 0 ? "" : ", ").print(values.get(i).getType());
    }
    return this;
  }

  /**
   * Writes {@code %name: type}, then the attributes if there are any, and the location if asked.
   */
  OpPrinter argument(Value argument, DictionaryAttr attributes);

  /** Writes {@code %name} with no type, and the location if asked. */
  OpPrinter argument(Value argument);

  /** Writes a region in braces. An implicit terminator that holds nothing is left out. */
  OpPrinter region(Region region);

  /**
   * Writes a region as {@link #region} does, without the entry arguments, which the op has written.
   */
  OpPrinter regionWithoutArguments(Region region);

  /**
   * Writes a region as {@link #regionWithoutArguments} does, with its terminator whatever it holds.
   */
  OpPrinter regionWithTerminator(Region region);

  /** Writes a space and attributes in braces, or nothing if there are none. */
  default OpPrinter optionalAttributes(DictionaryAttr attributes) {
    return attributes.isEmpty() ? this : print(' ').print(attributes);
  }

  /**
   * Writes the op's attributes and properties as a dictionary, except for segment sizes, default
   * values and the given names.
   */
  default OpPrinter attributesOf(Operation op, String... written) {
    return optionalAttributes(ElidedAttributes.of(op, written));
  }

  /** Writes what {@link #attributesOf} does, after the word {@code attributes}. */
  default OpPrinter attributesWithKeywordOf(Operation op, String... written) {
    DictionaryAttr attributes = ElidedAttributes.of(op, written);
    return attributes.isEmpty() ? this : print(" attributes ").print(attributes);
  }

  /** Indents by one more level, from the next {@link #newline} on. */
  OpPrinter indent();

  /** Undoes {@link #indent}. */
  OpPrinter outdent();
}
