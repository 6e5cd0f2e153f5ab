package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;

/**
 * What {@link CmpFOp} asks about two floats. If either is a NaN, the ordered predicates are false
 * and the unordered ones true.
 */
@EnumDef
public enum CmpFPredicate {
  /** Never true. */
  FALSE,
  /** Ordered and equal. */
  OEQ,
  /** Ordered and greater. */
  OGT,
  /** Ordered, and greater or equal. */
  OGE,
  /** Ordered and less. */
  OLT,
  /** Ordered, and less or equal. */
  OLE,
  /** Ordered and not equal. */
  ONE,
  /** Neither is a NaN. */
  ORD,
  /** Unordered or equal. */
  UEQ,
  /** Unordered or greater. */
  UGT,
  /** Unordered, greater or equal. */
  UGE,
  /** Unordered or less. */
  ULT,
  /** Unordered, less or equal. */
  ULE,
  /** Unordered or not equal. */
  UNE,
  /** At least one is a NaN. */
  UNO,
  /** Always true. */
  TRUE
}
