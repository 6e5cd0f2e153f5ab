package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Makes an array of zeros, and throws if the length is negative. */
@OpDef(name = "new", traits = Effect.AllocatesOnHeap.class, format = "$length attr-dict")
public abstract class NewOp extends Operation implements HasEffects {
  @Operand
  @I64
  public abstract Value length();

  @Result
  @Array
  public abstract Value array();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(array()), Effect.mayThrow());
  }
}
