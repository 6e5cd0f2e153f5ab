package dev.irdl.linalg;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import java.util.List;

/**
 * One of the three transforms of Winograd's convolution, in which a product of matrices does most
 * of the work. A dimension of size 1 in the filter is not transformed.
 */
@OpBase(
    format =
        """
        attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
        `outs` `(` $output `:` type($output) `)` `->` type($result)""")
public abstract class WinogradOp extends Operation {
  /** The type of the output. */
  @Var
  @Base(RankedTensorType.class)
  @interface T {}

  /** The tensor that is transformed. */
  @Operand
  @Base(RankedTensorType.class)
  public abstract Value input();

  /** Gives the result its shape. */
  @Operand
  @T
  public abstract Value output();

  /** The sizes of a tile and of the filter. */
  @Property(name = "fmr")
  public abstract WinogradTile tile();

  /** The transformed tensor. */
  @Result
  @T
  public abstract Value result();

  /** Returns the shape of the input, once it has been checked against the output. */
  final List<Long> inputShape(int inputRank, int outputRank, Verification check) {
    List<Long> shape = Operands.shapeOf(input());
    check.require(
        shape.size() == inputRank && Operands.shapeOf(output()).size() == outputRank,
        "needs an input of rank %s and an output of rank %s",
        inputRank,
        outputRank);
    Operands.requireSameElements(input(), output());
    return shape;
  }
}
