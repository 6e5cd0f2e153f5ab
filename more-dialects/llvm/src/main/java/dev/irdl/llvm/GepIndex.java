package dev.irdl.llvm;

import dev.irdl.ir.Value;

/** One index of a {@link GepOp}. That of a struct's field must be a constant. */
public sealed interface GepIndex {
  /**
   * An index that is written in the op.
   *
   * @param value the number
   */
  record Constant(int value) implements GepIndex {}

  /**
   * An index that is computed.
   *
   * @param value an integer, which is read as signed, or a vector of those
   */
  record Dynamic(Value value) implements GepIndex {}

  /** Returns a constant index. */
  static GepIndex of(int value) {
    return new Constant(value);
  }

  /** Returns a computed index. */
  static GepIndex of(Value value) {
    return new Dynamic(value);
  }
}
