package dev.irdl.cf;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.List;

/** Continues at another block. */
@OpDef(
    name = "br",
    traits = Pure.class,
    format = "$destination (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
public abstract class BranchOp extends Operation {
  /** The block to continue at. */
  @SuccessorDef(operands = "arguments")
  public abstract Block destination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> arguments();
}
