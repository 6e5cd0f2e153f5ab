package example.vec;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Joins two vectors. */
@OpDef(
    name = "append",
    traits = Pure.class,
    format = "$front `,` $back attr-dict `:` type(operands)")
public abstract class AppendOp extends Operation {
  @Operand
  @Base(PackType.class)
  public abstract Value front();

  @Operand
  @Base(PackType.class)
  public abstract Value back();

  @Result
  public abstract Value whole();

  @Infer("whole")
  static PackType joined(PackType front, PackType back) {
    if (!front.lane().equals(back.lane())) {
      throw new IllegalArgumentException("the lanes differ");
    }
    return Vec.packType(front.size() + back.size(), front.lane());
  }
}
