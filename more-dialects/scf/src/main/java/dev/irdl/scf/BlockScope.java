package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.Scope;
import dev.irdl.ir.Block;
import java.util.List;
import java.util.function.Consumer;

/**
 * An {@code scf.execute_region} that is being built: a labelled block, which can be left from any
 * depth. Around the body of a C-style {@code for} or {@code do}, it gives {@code continue} its
 * target.
 */
public final class BlockScope extends Scope {
  private BlockScope(IrBuilder builder) {
    super(builder, Kind.OTHER, Scf.executeRegionBuilder(List.of()));
  }

  /** Opens a labelled block. */
  @Factory
  static BlockScope beginBlock(IrBuilder builder) {
    return new BlockScope(builder);
  }

  /** Builds a labelled block whose body a lambda gives. */
  @Factory
  static BlockScope block(IrBuilder builder, Consumer<? super BlockScope> body) {
    return fill(beginBlock(builder), body);
  }

  @Override
  public ExecuteRegionOp op() {
    return (ExecuteRegionOp) super.op();
  }

  /** Goes on after this block. What is built after this call in the same block is dropped. */
  public void breaks() {
    exitPast(List.of());
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    return Scf.yieldBuilder(List.of());
  }
}
