package dev.irdl.jvm.internal.code;

import static org.objectweb.asm.Opcodes.IFEQ;

import org.jspecify.annotations.Nullable;

/** What an {@link Apply} does with its operands. */
public sealed interface Operator
    permits Operator.Instruction,
        Operator.Comparison,
        Operator.Logic,
        Operator.Member,
        Routine,
        StaticField {
  /** An instruction whose only immediate, if any, follows from the type of its result. */
  record Instruction(int opcode) implements Operator {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Instruction that && opcode == that.opcode;
    }

    @Override
    public int hashCode() {
      return opcode;
    }
  }

  /**
   * Gives 1 or 0.
   *
   * @param relation the jump that tests the outcome against zero, such as {@code IFLT}
   * @param opcode the instruction that gives the outcome, or {@code NOP} for two {@code int}s
   */
  record Comparison(int relation, int opcode) implements Operator {
    public Comparison negated() {
      // The jumps come in pairs of opposites.
      return new Comparison(IFEQ + ((relation - IFEQ) ^ 1), opcode);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Comparison that && relation == that.relation && opcode == that.opcode;
    }

    @Override
    public int hashCode() {
      return 31 * relation + opcode;
    }
  }

  /** The operators whose first operand, 1 or 0, decides which of the others are needed. */
  enum Logic implements Operator {
    AND,
    OR,
    SELECT
  }

  /** Calls a method or reads a field of a class that is not generated. */
  record Member(int opcode, Class<?> owner, String name, String descriptor) implements Operator {}
}
