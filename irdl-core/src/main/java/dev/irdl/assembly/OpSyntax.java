package dev.irdl.assembly;

import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.signature.Member;

/** The custom syntax of an op: all that follows its name. Only valid ops are written in it. */
public interface OpSyntax extends Trait {
  /**
   * Reads an op, and returns it detached. The parser gives it its location and implicit
   * terminators. The op must follow from its text alone, since the parser may copy it for a later
   * line that differs only in the names of its operands.
   */
  Operation parse(OpDefinition definition, OpParser parser);

  /** Writes an op, starting with the space after its name. */
  void print(Operation op, OpPrinter printer);

  /**
   * Returns whether this syntax can write all that a valid op holds. If not, the op is written in
   * generic form.
   */
  default boolean canPrint(Operation op) {
    return true;
  }

  /**
   * Returns whether the text depends only on an op's constants and types and on the names of its
   * operands and successors. The printer then reuses it for ops of the same shape.
   */
  default boolean printsByShape(OpDefinition definition) {
    return false;
  }

  /**
   * Returns whether a symbol in the text goes into a property as it is, and decides nothing else.
   * The parser then takes lines that differ only in that symbol for repeats.
   */
  default boolean readsVerbatim(OpDefinition definition, Member symbol) {
    return false;
  }
}
