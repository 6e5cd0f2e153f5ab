package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** A multiplication that gives a product of twice the operands' width, in two halves. */
@OpBase(
    traits = {Pure.class, Commutative.class},
    format = "$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class MulExtendedOp extends Operation implements NamesResults {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The first factor. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second factor. */
  @Operand
  @T
  public abstract Value rhs();

  /** The low half of the product. */
  @Result
  @T
  public abstract Value low();

  /** The high half of the product. */
  @Result
  @T
  public abstract Value high();

  @Override
  public String resultName(int index) {
    return index == 0 ? "low" : "high";
  }
}
