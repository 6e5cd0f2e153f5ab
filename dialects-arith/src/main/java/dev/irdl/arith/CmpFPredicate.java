package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;
import dev.irdl.number.FloatOrder;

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
  TRUE;

  /** Returns the answer for operands that stand in an order. */
  boolean holds(FloatOrder order) {
    boolean unordered = order == FloatOrder.UNORDERED;
    return switch (this) {
      case FALSE -> false;
      case OEQ -> order == FloatOrder.EQUAL;
      case OGT -> order == FloatOrder.GREATER;
      case OLT -> order == FloatOrder.LESS;
      case OGE -> !unordered && order != FloatOrder.LESS;
      case OLE -> !unordered && order != FloatOrder.GREATER;
      case ONE -> !unordered && order != FloatOrder.EQUAL;
      case ORD -> !unordered;
      case UEQ -> unordered || order == FloatOrder.EQUAL;
      case UGT -> unordered || order == FloatOrder.GREATER;
      case ULT -> unordered || order == FloatOrder.LESS;
      case UGE -> order != FloatOrder.LESS;
      case ULE -> order != FloatOrder.GREATER;
      case UNE -> order != FloatOrder.EQUAL;
      case UNO -> unordered;
      case TRUE -> true;
    };
  }
}
