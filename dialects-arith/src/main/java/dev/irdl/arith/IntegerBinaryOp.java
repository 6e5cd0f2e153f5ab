package dev.irdl.arith;

import dev.irdl.builtin.Like;
import dev.irdl.annotation.Var;

/** A binary op on signless integers or indices, or on vectors or tensors of them. */
public abstract class IntegerBinaryOp extends BinaryOp {
  @Var @Like(IntegerOrIndex.class) @interface T {}
}
