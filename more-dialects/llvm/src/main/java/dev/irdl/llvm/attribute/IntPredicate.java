package dev.irdl.llvm.attribute;

import dev.irdl.annotation.EnumDef;
import dev.irdl.attribute.IntegerAttr;

/** How integers or pointers are compared. */
@EnumDef(quoted = true)
public enum IntPredicate {
  /** Equal. */
  EQ,
  /** Not equal. */
  NE,
  /** Less, as signed numbers. */
  SLT,
  /** Less or equal, as signed numbers. */
  SLE,
  /** Greater, as signed numbers. */
  SGT,
  /** Greater or equal, as signed numbers. */
  SGE,
  /** Less, as unsigned numbers. */
  ULT,
  /** Less or equal, as unsigned numbers. */
  ULE,
  /** Greater, as unsigned numbers. */
  UGT,
  /** Greater or equal, as unsigned numbers. */
  UGE;

  /** Returns whether two integers of one type compare like this. */
  public boolean test(IntegerAttr lhs, IntegerAttr rhs) {
    int signed = lhs.signedValue().compareTo(rhs.signedValue());
    int unsigned = lhs.unsignedValue().compareTo(rhs.unsignedValue());
    return switch (this) {
      case EQ -> signed == 0;
      case NE -> signed != 0;
      case SLT -> signed < 0;
      case SLE -> signed <= 0;
      case SGT -> signed > 0;
      case SGE -> signed >= 0;
      case ULT -> unsigned < 0;
      case ULE -> unsigned <= 0;
      case UGT -> unsigned > 0;
      case UGE -> unsigned >= 0;
    };
  }
}
