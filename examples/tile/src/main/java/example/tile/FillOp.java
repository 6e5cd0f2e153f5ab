package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import java.util.List;

/** Makes a tile whose elements are all the same. */
@OpDef(name = "fill", format = "$value `as` custom<Sizes>($shape) attr-dict `:` type($value)")
public abstract class FillOp extends ComputeOp {
  /** The element. */
  @Operand
  @Base(FloatType.class)
  public abstract Value value();

  /** The tile's rows and columns. */
  @Property
  public abstract List<Size> shape();

  @Infer("result")
  static TileType resultType(Type value, List<Size> shape) {
    return Tile.tileType(shape, value);
  }
}
