package example.tile;

import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Attribute;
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

  /** Returns whether an op is within a function of this kind. */
  public boolean surrounds(Operation op) {
    return op.getAncestor(FuncOp.class)
        .flatMap(function -> function.getAttribute(ATTRIBUTE))
        .equals(Optional.of(attribute()));
  }

  private Attribute attribute() {
    return FunctionKindStorage.ATTRIBUTE.encode(this);
  }
}
