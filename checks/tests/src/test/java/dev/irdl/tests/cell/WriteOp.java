package dev.irdl.tests.cell;

import static dev.irdl.attribute.Types.I64;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.arith.Arith;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Writes a cell. */
@OpDef(name = "write", format = "$cell `,` $value attr-dict")
public abstract class WriteOp extends Operation implements HasEffects {
  @Operand
  @Base(RefType.class)
  public abstract Value cell();

  @Operand
  @I64
  public abstract Value value();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(cell()));
  }

  // snippet: factory
  /** Adds a number to a cell. */
  @Factory
  static WriteOp increase(IrBuilder b, Value cell, long amount) {
    Value sum = Arith.addi(b, Cell.read(b, cell), Arith.constant(b, amount, I64));
    return Cell.write(b, cell, sum);
  }
  // end snippet
}
