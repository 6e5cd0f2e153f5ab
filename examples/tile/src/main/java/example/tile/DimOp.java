package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Index;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Gives the size of one dimension of a tensor, which may be symbolic. */
@OpDef(
    name = "dim",
    traits = Pure.class,
    format = "$tensor `,` $dimension attr-dict `:` type($tensor)")
public abstract class DimOp extends Operation {
  /** The tensor. */
  @Operand
  @Base(TensorType.class)
  public abstract Value tensor();

  /** Which dimension, counted from zero. */
  @Property
  @Range(min = 0)
  public abstract long dimension();

  /** The size. */
  @Result
  @Index
  public abstract Value size();

  @Override
  protected void verify(Verification check) {
    int rank = ((TensorType) tensor().getType()).shape().size();
    check.require(dimension() < rank, "asks for dimension #%s of %s", dimension(), rank);
  }
}
