package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;
import dev.irdl.number.FloatValue;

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
  boolean holds(FloatValue.Order order) {
    boolean unordered = order == FloatValue.Order.UNORDERED;
    return switch (this) {
      case FALSE -> false;
      case OEQ -> order == FloatValue.Order.EQUAL;
      case OGT -> order == FloatValue.Order.GREATER;
      case OLT -> order == FloatValue.Order.LESS;
      case OGE -> !unordered && order != FloatValue.Order.LESS;
      case OLE -> !unordered && order != FloatValue.Order.GREATER;
      case ONE -> !unordered && order != FloatValue.Order.EQUAL;
      case ORD -> !unordered;
      case UEQ -> unordered || order == FloatValue.Order.EQUAL;
      case UGT -> unordered || order == FloatValue.Order.GREATER;
      case ULT -> unordered || order == FloatValue.Order.LESS;
      case UGE -> order != FloatValue.Order.LESS;
      case ULE -> order != FloatValue.Order.GREATER;
      case UNE -> order != FloatValue.Order.EQUAL;
      case UNO -> unordered;
      case TRUE -> true;
    };
  }
}
