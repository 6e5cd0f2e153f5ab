package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How floats are compared. They are unordered if either is a NaN. */
@EnumDef(quoted = true)
public enum FloatPredicate {
  /** Never. */
  @Case(name = "_false")
  FALSE,
  /** Ordered and equal. */
  OEQ,
  /** Ordered and greater. */
  OGT,
  /** Ordered and greater or equal. */
  OGE,
  /** Ordered and less. */
  OLT,
  /** Ordered and less or equal. */
  OLE,
  /** Ordered and not equal. */
  ONE,
  /** Ordered. */
  ORD,
  /** Unordered or equal. */
  UEQ,
  /** Unordered or greater. */
  UGT,
  /** Unordered or greater or equal. */
  UGE,
  /** Unordered or less. */
  ULT,
  /** Unordered or less or equal. */
  ULE,
  /** Unordered or not equal. */
  UNE,
  /** Unordered. */
  UNO,
  /** Always. */
  @Case(name = "_true")
  TRUE
}
