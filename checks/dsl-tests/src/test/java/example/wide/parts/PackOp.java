package example.wide.parts;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import example.wide.Wide;

@OpDef(name = "pack", format = "$value (`wrap` $wrap^)? attr-dict `:` type($value) `to` type($box)")
public abstract class PackOp extends Operation implements MayWrap {
  @Operand
  public abstract Value value();

  @Result
  public abstract Value box();

  @Infer(value = "box", builderOnly = true)
  protected static Type usualBox(Type value) {
    return Wide.boxType(value);
  }
}
