package example.tile;

import dev.irdl.annotation.Infer;

/** An op on pairs of elements. A right tile of one column is repeated along the rows. */
public abstract class ElementwiseOp extends BinaryOp {
  @Infer("result")
  static TileType resultType(TileType lhs, TileType rhs) {
    boolean columnsFit = rhs.columns().equals(lhs.columns()) || rhs.columns().equals(Size.of(1));
    if (!columnsFit || !rhs.rows().equals(lhs.rows()) || !rhs.element().equals(lhs.element())) {
      throw new IllegalArgumentException(
          "cannot pair the elements of " + lhs.text() + " with those of " + rhs.text());
    }
    return Tile.tileType(lhs.shape(), lhs.element());
  }
}
