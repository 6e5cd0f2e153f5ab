package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builtin.function.AbstractFunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.attribute.UnnamedAddr;
import dev.irdl.llvm.internal.FuncSyntax;
import java.util.List;
import java.util.function.Consumer;

/** An {@code llvm.func} that is being defined. */
public final class LlvmFunctionScope extends AbstractFunctionScope<LlvmFunctionScope> {
  private LlvmFunctionScope(IrBuilder builder, String name) {
    super(
        builder,
        Llvm.funcBuilder(name, Llvm.funcType(Llvm.voidType())).unnamedAddr(UnnamedAddr.NONE),
        ReturnOp.class);
  }

  /** Opens a function, which is external and so far has no parameters. */
  @Factory
  static LlvmFunctionScope define(IrBuilder builder, String name) {
    return new LlvmFunctionScope(builder, name);
  }

  /** Defines a function whose parameters and body a lambda gives. */
  @Factory
  static FuncOp define(IrBuilder builder, String name, Consumer<? super LlvmFunctionScope> body) {
    return fill(define(builder, name), body).op();
  }

  /** Sets how the linker treats the function. */
  public LlvmFunctionScope linkage(Linkage linkage) {
    return attribute("linkage", Llvm.linkageAttr(linkage));
  }

  /** Lets calls pass more values than there are parameters. */
  public LlvmFunctionScope variadic() {
    return attribute(
        "function_type", FuncSyntax.typeOf(op().functionType(), /* isVariadic= */ true));
  }

  /** Returns the function, with the parameters and the result that it has been given so far. */
  @Override
  public FuncOp op() {
    return (FuncOp) super.op();
  }

  @Override
  protected OpBuilder<?, ?> returnBuilder(List<? extends Value> values) {
    if (values.size() > 1) {
      throw error("cannot return %s values; put them in a struct", values.size());
    }
    return Llvm.returnBuilder().value(values.stream().findFirst());
  }
}
