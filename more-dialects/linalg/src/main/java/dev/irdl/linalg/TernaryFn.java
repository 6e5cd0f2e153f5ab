package dev.irdl.linalg;

import dev.irdl.annotation.EnumDef;

/** A function of three scalars. */
@EnumDef(name = "ternary_fn")
public enum TernaryFn {
  /** The second operand if the first is true, and else the third. */
  SELECT
}
