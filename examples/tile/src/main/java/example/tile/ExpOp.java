package example.tile;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;

/** Raises e to the power of each element. */
@OpDef(name = "exp")
public abstract class ExpOp extends UnaryOp {
  @Infer("result")
  static TileType resultType(TileType input) {
    return Tile.tileType(input.shape(), input.element());
  }
}
