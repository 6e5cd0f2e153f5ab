package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/** What {@link CmpIOp} asks about two integers. */
@EnumDef
public enum CmpIPredicate {
  /** Equal. */
  EQ,
  /** Not equal. */
  NE,
  /** Less, when read as signed. */
  SLT,
  /** Less or equal, when read as signed. */
  SLE,
  /** Greater, when read as signed. */
  SGT,
  /** Greater or equal, when read as signed. */
  SGE,
  /** Less, when read as unsigned. */
  ULT,
  /** Less or equal, when read as unsigned. */
  ULE,
  /** Greater, when read as unsigned. */
  UGT,
  /** Greater or equal, when read as unsigned. */
  UGE;

  /** Returns the predicate that holds exactly when this one does not. */
  public CmpIPredicate negated() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case SLT -> SGE;
      case SLE -> SGT;
      case SGT -> SLE;
      case SGE -> SLT;
      case ULT -> UGE;
      case ULE -> UGT;
      case UGT -> ULE;
      case UGE -> ULT;
    };
  }

  /** Returns the predicate that gives the same answer when the operands change places. */
  public CmpIPredicate swapped() {
    return switch (this) {
      case EQ, NE -> this;
      case SLT -> SGT;
      case SLE -> SGE;
      case SGT -> SLT;
      case SGE -> SLE;
      case ULT -> UGT;
      case ULE -> UGE;
      case UGT -> ULT;
      case UGE -> ULE;
    };
  }

  boolean isEquality() {
    return this == EQ || this == NE;
  }

  /** Returns how the operands are read, which does not matter for an equality. */
  public Signedness signedness() {
    return switch (this) {
      case EQ, NE, SLT, SLE, SGT, SGE -> Signedness.SIGNED;
      case ULT, ULE, UGT, UGE -> Signedness.UNSIGNED;
    };
  }

  /** Returns the answer for two integers of one type. */
  public boolean holds(Scalar lhs, Scalar rhs) {
    return holds(signedness().compare(lhs, rhs));
  }

  /** Returns the answer for operands that compare as {@code compareTo} says. */
  boolean holds(int order) {
    return switch (this) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case SLT, ULT -> order < 0;
      case SLE, ULE -> order <= 0;
      case SGT, UGT -> order > 0;
      case SGE, UGE -> order >= 0;
    };
  }

  /**
   * Returns the answers that are possible for operands within some bounds, as a range of one bit.
   */
  public IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return switch (this) {
      case EQ -> lhs.equalTo(rhs);
      case SLT -> lhs.lessThanSigned(rhs);
      case ULT -> lhs.lessThanUnsigned(rhs);
      case SGT, UGT -> swapped().range(rhs, lhs);
      case NE, SLE, SGE, ULE, UGE -> negated().range(lhs, rhs).not();
    };
  }
}
