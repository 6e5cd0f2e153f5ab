package example.calc.dialect;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Writes an element, and throws if the array has none at that index. */
@OpDef(name = "set", format = "$array `[` $index `]` `=` $element attr-dict")
public abstract class SetOp extends Operation implements HasEffects {
  @Operand
  @Array
  public abstract Value array();

  @Operand
  @I64
  public abstract Value index();

  @Operand
  @I64
  public abstract Value element();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(array()), Effect.mayThrow());
  }
}
