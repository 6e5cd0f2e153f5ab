package dev.irdl.spi.assembly;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;

/** The custom syntax of an op: all that follows its name. Only valid ops are written in it. */
public interface OpSyntax extends Trait {
  /**
   * Reads an op, and returns it detached. The parser gives it its location and implicit
   * terminators.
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
}
