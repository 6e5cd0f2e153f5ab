package dev.irdl.llvm;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.TokenType;
import dev.irdl.trait.Pure;

/** Gives the token that refers to nothing. */
@OpDef(name = "mlir.none", traits = Pure.class, format = "attr-dict `:` type($result)")
public abstract class NoneTokenOp extends Operation {
  /** The token. */
  @Result
  @Base(TokenType.class)
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type token() {
    return Llvm.tokenType();
  }
}
