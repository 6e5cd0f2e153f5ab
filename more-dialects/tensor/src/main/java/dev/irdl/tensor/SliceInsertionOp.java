package dev.irdl.tensor;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.shape.HasWindow;
import dev.irdl.ir.Value;

/** An op that puts one tensor in the place of a slice of another. */
@OpBase(
    format =
        "$source `into` $dest "
            + HasWindow.FORMAT
            + "attr-dict `:` type($source) `into` type($dest)")
public abstract class SliceInsertionOp extends SliceOp {
  SliceInsertionOp() {}

  @Var
  @Ranked
  @interface T {}

  /** The new slice. */
  @Operand
  @Ranked
  public abstract Value source();

  /** The tensor that it goes into. */
  @Operand
  @T
  public abstract Value dest();

  @Override
  protected void verify(Verification check) {
    verifySlice(dest(), source(), check);
  }
}
