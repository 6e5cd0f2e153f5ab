package example.tile;

import dev.irdl.annotation.Infer;

/** An op that reduces each row to one element. */
public abstract class RowReductionOp extends UnaryOp {
  @Infer("result")
  static TileType resultType(TileType input) {
    return TileType.of(input.element(), input.rows(), Size.of(1));
  }
}
