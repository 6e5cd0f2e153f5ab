package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.debug.DiExpressionAttr;
import dev.irdl.llvm.debug.DiLocalVariableAttr;
import dev.irdl.llvm.type.LlvmType;

/** Tells a debugger where to find a variable of the source. */
@OpBase(
    format =
        "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` qualified(type($value)) attr-dict")
public abstract class DebugVariableIntrinsic extends Operation {
  /** The expression with no steps. */
  public static final DiExpressionAttr AS_IT_IS = Llvm.diExpressionAttr();

  /** What the variable is found from. */
  @Operand
  @LlvmType
  public abstract Value value();

  /** The variable. */
  @Property(name = "varInfo")
  public abstract DiLocalVariableAttr variable();

  /** How it is found. */
  @Property(name = "locationExpr", defaultValue = "AS_IT_IS")
  public abstract DiExpressionAttr expression();
}
