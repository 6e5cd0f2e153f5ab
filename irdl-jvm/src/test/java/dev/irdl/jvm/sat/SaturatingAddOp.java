package dev.irdl.jvm.sat;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.I32;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** A sum that stops at the ends of its range. */
@OpDef(name = "add", format = "$lhs `,` $rhs attr-dict")
public abstract class SaturatingAddOp extends Operation {
  @Operand
  @I32
  public abstract Value lhs();

  @Operand
  @I32
  public abstract Value rhs();

  @Result
  @I32
  public abstract Value result();
}
