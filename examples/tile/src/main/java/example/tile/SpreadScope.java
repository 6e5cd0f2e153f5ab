package example.tile;

import dev.irdl.annotation.Factory;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Scope;
import dev.irdl.ir.Value;

/** A {@code tile.spread} whose body is being built. */
public final class SpreadScope extends Scope {
  private SpreadScope(IrBuilder builder, Value count) {
    super(builder, Kind.LOOP, Tile.spreadBuilder(count));
  }

  /** Opens the body of some tasks. */
  @Factory
  static SpreadScope beginSpread(IrBuilder builder, Value count) {
    return new SpreadScope(builder, count);
  }

  /** Returns the number of the task. */
  public Value task() {
    return op().getRegion(0).getEntry().getArgument(0);
  }
}
