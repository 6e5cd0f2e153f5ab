package dev.irdl.arith;

import dev.irdl.annotation.EnumDef;

/** Where a value goes that lies between two floats. */
@EnumDef(width = 32)
public enum Rounding {
  /** To the nearer one, and from halfway to the one whose last bit is zero. */
  TO_NEAREST_EVEN,
  /** Toward negative infinity. */
  DOWNWARD,
  /** Toward positive infinity. */
  UPWARD,
  /** Toward zero. */
  TOWARD_ZERO,
  /** To the nearer one, and from halfway away from zero. */
  TO_NEAREST_AWAY
}
