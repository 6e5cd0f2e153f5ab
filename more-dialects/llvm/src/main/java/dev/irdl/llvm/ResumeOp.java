package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.FunctionRules;
import dev.irdl.llvm.type.LlvmType;

/** Lets an exception that a landing pad has stopped travel on. */
@OpDef(
    name = "resume",
    traits = Terminator.class,
    format = "$exception attr-dict `:` type($exception)")
public abstract class ResumeOp extends Operation {
  /** What the landing pad gave. */
  @Operand
  @LlvmType
  public abstract Value exception();

  @Override
  protected void verify(Verification check) {
    FunctionRules.requireExceptionType(this, exception().getType(), check);
  }
}
