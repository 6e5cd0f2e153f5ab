package example.tile;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Types;

/** Multiplies two matrices, and adds up the products in {@code f32}. */
@OpDef(name = "matmul")
public abstract class MatmulOp extends BinaryOp {
  @Infer("result")
  static TileType resultType(TileType lhs, TileType rhs) {
    if (!lhs.columns().equals(rhs.rows()) || !lhs.element().equals(rhs.element())) {
      throw new IllegalArgumentException("cannot multiply " + lhs.text() + " by " + rhs.text());
    }
    return TileType.of(Types.F32, lhs.rows(), rhs.columns());
  }
}
