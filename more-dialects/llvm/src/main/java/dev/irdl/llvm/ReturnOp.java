package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import java.util.Optional;

/** Leaves a function, or gives the value of a global or an alias. */
@OpDef(
    name = "return",
    traits = {Pure.class, ReturnLike.class},
    format = "attr-dict ($value^ `:` type($value))?")
public abstract class ReturnOp extends Operation {
  /** The result, if there is one. */
  @Operand
  @LlvmType
  public abstract Optional<Value> value();

  /** Inserts the return of a value. */
  @Factory
  static ReturnOp returnOp(IrBuilder builder, Value value) {
    return Llvm.returnBuilder().value(value).insert(builder);
  }

  @Override
  protected void verify(Verification check) {
    getAncestor(FuncOp.class)
        .ifPresent(
            function ->
                FunctionChecks.requireTypes(
                    getOperands(), "operand", function.type().results(), function, check));
  }
}
