package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;

/** Computes the result of a map. */
@OpDef(name = "apply", format = "custom<AffineApply>($map, $inputs) attr-dict")
public abstract class ApplyOp extends Operation {
  @Property
  public abstract AffineMapAttr map();

  @Operand
  @Index
  public abstract List<Value> inputs();

  @Result
  @Index
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    AffineSyntax.verify(check, map(), inputs());
  }
}
