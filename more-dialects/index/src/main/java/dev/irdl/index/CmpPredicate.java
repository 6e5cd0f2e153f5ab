package dev.irdl.index;

import dev.irdl.annotation.EnumDef;
import dev.irdl.arith.CmpIPredicate;

/** What {@link CmpOp} asks about two indices. */
@EnumDef(name = "cmp_predicate", width = 32, format = "$value")
public enum CmpPredicate {
  /** Equal. */
  EQ,
  /** Not equal. */
  NE,
  /** Less, when read as signed. */
  SLT,
  /** At most, when read as signed. */
  SLE,
  /** Greater, when read as signed. */
  SGT,
  /** At least, when read as signed. */
  SGE,
  /** Less, when read as unsigned. */
  ULT,
  /** At most, when read as unsigned. */
  ULE,
  /** Greater, when read as unsigned. */
  UGT,
  /** At least, when read as unsigned. */
  UGE;

  /** Returns the predicate of arith that asks the same. */
  public CmpIPredicate toArith() {
    return CmpIPredicate.valueOf(name());
  }
}
