package example.tile;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.FloatType;

/** Rounds each element to another type. */
@OpDef(name = "cast", format = "$input attr-dict `:` type($input) `to` $element")
public abstract class CastOp extends UnaryOp {
  /** The type of the new elements. */
  @Property
  public abstract FloatType element();

  @Infer("result")
  static TileType resultType(TileType input, FloatType element) {
    return Tile.tileType(input.shape(), element);
  }
}
