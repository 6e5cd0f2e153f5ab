package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** What an atomic update stores, given the old value and an operand. */
@EnumDef
public enum AtomicKind {
  /** The operand. */
  XCHG,
  /** The sum. */
  ADD,
  /** The difference. */
  SUB,
  /** The bits of both. */
  @Case(name = "_and")
  AND,
  /** The complement of the bits of both. */
  NAND,
  /** The bits of either. */
  @Case(name = "_or")
  OR,
  /** The bits of just one. */
  @Case(name = "_xor")
  XOR,
  /** The greater, as signed numbers. */
  MAX,
  /** The lesser, as signed numbers. */
  MIN,
  /** The greater, as unsigned numbers. */
  UMAX,
  /** The lesser, as unsigned numbers. */
  UMIN,
  /** The sum of floats. */
  FADD,
  /** The difference of floats. */
  FSUB,
  /** The greater float, ignoring a NaN. */
  FMAX,
  /** The lesser float, ignoring a NaN. */
  FMIN,
  /** One more, or zero once the operand is reached. */
  UINC_WRAP,
  /** One less, or the operand at zero or above it. */
  UDEC_WRAP,
  /** The difference, or the old value if that would be negative. */
  USUB_COND,
  /** The difference, or zero if that would be negative. */
  USUB_SAT,
  /** The greater float, or a NaN if either is one. */
  FMAXIMUM,
  /** The lesser float, or a NaN if either is one. */
  FMINIMUM;

  /** Returns whether it computes with floats. */
  public boolean takesFloats() {
    return switch (this) {
      case FADD, FSUB, FMAX, FMIN, FMAXIMUM, FMINIMUM -> true;
      default -> false;
    };
  }
}
