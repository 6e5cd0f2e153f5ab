package example.tile;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;

/** Swaps rows and columns. */
@OpDef(name = "transpose")
public abstract class TransposeOp extends UnaryOp {
  @Infer("result")
  static TileType resultType(TileType input) {
    return TileType.of(input.element(), input.columns(), input.rows());
  }
}
