package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import java.util.List;

/** Calls a function, and continues at one block if it returns and at another if it throws. */
@OpDef(
    name = "invoke",
    format =
        """
        `` custom<Convention>($CConv) ($callee^)? `` custom<Arguments>(ref($callee), $operands)
        `to` $normalBlock (`(` $normalArguments^ `:` type($normalArguments) `)`)?
        `unwind` $unwindBlock (`(` $unwindArguments^ `:` type($unwindArguments) `)`)?
        (`vararg` `(` qualified($var_callee_type)^ `)`)?
        `` custom<Bundles>($bundles, type($bundles), $op_bundle_tags) attr-dict `:`
        custom<CallType>(ref($callee), type($operands), type($result), $arg_attrs, $res_attrs)
        """)
public abstract class InvokeOp extends FunctionCallOp implements HasBranchWeights {
  /** The block to continue at after a return. */
  @SuccessorDef(operands = "normalArguments")
  public abstract Block normalBlock();

  /** The values for that block's arguments. */
  @Operand
  @LlvmType
  public abstract List<Value> normalArguments();

  /** The block to continue at after an exception, which starts with a {@link LandingPadOp}. */
  @SuccessorDef(operands = "unwindArguments")
  public abstract Block unwindBlock();

  /** The values for that block's arguments. */
  @Operand
  @LlvmType
  public abstract List<Value> unwindArguments();

  /** Inserts a call of a function that continues at blocks which take no arguments. */
  @Factory(exclusive = true)
  static InvokeOp invoke(
      IrBuilder builder,
      FuncOp function,
      Block normalBlock,
      Block unwindBlock,
      Value... arguments) {
    return Llvm.invokeBuilder(
            List.of(arguments), normalBlock, List.of(), unwindBlock, List.of(), List.of())
        .withAttribute("callee", function.reference())
        .convention(function.convention())
        .variadicType(ifVariadic(function.type()))
        .withResultTypes("result", function.type().results())
        .insert(builder);
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    check.require(
        unwindBlock().getFirst() instanceof LandingPadOp,
        "must unwind to a block that starts with 'llvm.landingpad'");
  }
}
