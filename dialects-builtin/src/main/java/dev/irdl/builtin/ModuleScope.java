package dev.irdl.builtin;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.Scope;
import java.util.function.Consumer;

/**
 * A module that is being filled. On a builder with no insertion point, it is the root of new IR.
 */
public final class ModuleScope extends Scope {
  private ModuleScope(IrBuilder builder, OpBuilder<ModuleOp, ?> unbuilt) {
    super(builder, Kind.OTHER, unbuilt);
  }

  /** Opens a module. */
  @Factory
  static ModuleScope beginModule(IrBuilder builder) {
    return new ModuleScope(builder, Builtin.moduleBuilder());
  }

  /** Opens a module that has a name. */
  @Factory
  static ModuleScope beginModule(IrBuilder builder, String name) {
    return new ModuleScope(builder, Builtin.moduleBuilder().name(name));
  }

  /** Builds a module whose ops a lambda gives. */
  @Factory
  static ModuleOp module(IrBuilder builder, Consumer<? super ModuleScope> body) {
    return fill(beginModule(builder), body).op();
  }

  /** Builds a module that has a name, and whose ops a lambda gives. */
  @Factory
  static ModuleOp module(IrBuilder builder, String name, Consumer<? super ModuleScope> body) {
    return fill(beginModule(builder, name), body).op();
  }

  @Override
  public ModuleOp op() {
    return (ModuleOp) super.op();
  }
}
