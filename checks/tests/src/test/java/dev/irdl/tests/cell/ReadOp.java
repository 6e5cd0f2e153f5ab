package dev.irdl.tests.cell;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Reads a cell. */
@OpDef(name = "read", format = "$cell attr-dict")
public abstract class ReadOp extends Operation implements HasEffects {
  @Operand
  @Base(RefType.class)
  public abstract Value cell();

  @Result
  @I64
  public abstract Value value();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(cell()));
  }
}
