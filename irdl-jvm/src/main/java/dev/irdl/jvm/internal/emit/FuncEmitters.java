package dev.irdl.jvm.internal.emit;

import dev.irdl.attribute.FunctionType;
import dev.irdl.func.CallIndirectOp;
import dev.irdl.func.CallOp;
import dev.irdl.func.ConstantOp;
import dev.irdl.func.ReturnOp;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;

/** The func dialect. */
final class FuncEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(CallOp.class, FuncEmitters::call)
          .add(CallIndirectOp.class, FuncEmitters::callIndirect)
          .value(ConstantOp.class, FuncEmitters::constant)
          .add(ReturnOp.class, FuncEmitters::leave);

  private FuncEmitters() {}

  private static void call(CallOp op, Body body) {
    CompiledFunction callee = body.program().function(op.callee());
    body.setAll(op.results(), callee.callFrom(body.function(), body.partsOf(op.operands())));
  }

  private static void callIndirect(CallIndirectOp op, Body body) {
    FunctionTable table = body.program().table((FunctionType) op.callee().getType(), op);
    body.setAll(
        op.results(),
        table.call(body.get(op.callee()), body.partsOf(op.operands()), body.function()));
  }

  private static Expr constant(ConstantOp op, Body body) {
    FunctionTable table = body.program().table((FunctionType) op.result().getType(), op);
    return Literal.of(table.numberOf(body.program().function(op.value())));
  }

  private static void leave(ReturnOp op, Body body) {
    body.function().convention().leave(body.code(), body.partsOf(op.operands()));
  }
}
