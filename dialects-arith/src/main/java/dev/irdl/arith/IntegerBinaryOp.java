package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.builtin.Like;

/** A binary op on signless integers or indices, or on vectors or tensors of them. */
public abstract class IntegerBinaryOp extends BinaryOp {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  static final String EXACT_FORMAT =
      "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)";
}
