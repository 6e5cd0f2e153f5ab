package dev.irdl.func;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.FunctionType;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builtin.function.AbstractFunctionScope;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Consumer;

/** A {@code func.func} that is being defined. */
public final class FunctionScope extends AbstractFunctionScope<FunctionScope> {
  private FunctionScope(IrBuilder builder, String name) {
    super(builder, Func.funcBuilder(name, FunctionType.of(List.of(), List.of())), ReturnOp.class);
  }

  /** Opens a function, which is public and so far has no parameters. */
  @Factory
  static FunctionScope define(IrBuilder builder, String name) {
    return new FunctionScope(builder, name);
  }

  /** Defines a function whose parameters and body a lambda gives. */
  @Factory
  static FuncOp define(IrBuilder builder, String name, Consumer<? super FunctionScope> body) {
    return fill(define(builder, name), body).op();
  }

  /** Returns the function, whose type is always that of what has been gathered so far. */
  @Override
  public FuncOp op() {
    return (FuncOp) super.op();
  }

  @Override
  protected OpBuilder<?, ?> returnBuilder(List<? extends Value> values) {
    return Func.returnBuilder(values);
  }
}
