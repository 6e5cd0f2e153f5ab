package example.tile;

import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Operation;
import java.util.Optional;
import java.util.function.Consumer;

/** Where a function runs. A {@code func.func} states it in the attribute {@code tile.kind}. */
@EnumDef(name = "kind")
public enum FunctionKind {
  /** On one core, where it works on tiles. */
  KERNEL,
  /** On the host, from where it starts kernels. */
  ORCHESTRATION;

  private static final String ATTRIBUTE = "tile.kind";

  /** Defines a function of a kind, whose parameters and body a lambda gives. */
  @Factory
  static FuncOp define(
      IrBuilder builder, FunctionKind kind, String name, Consumer<FunctionScope> body) {
    return Func.define(
        builder, name, function -> body.accept(function.attribute(ATTRIBUTE, kind.attribute())));
  }

  /** Returns whether a function is of this kind. */
  public boolean isKindOf(FuncOp function) {
    return function.getAttribute(ATTRIBUTE).equals(Optional.of(attribute()));
  }

  void requireAround(Operation op, Verification check) {
    check.require(
        op.getAncestor(FuncOp.class).filter(this::isKindOf).isPresent(),
        "must be within a function of kind %s",
        attribute());
  }

  private Attribute attribute() {
    return FunctionKindStorage.ATTRIBUTE.encode(this);
  }
}
