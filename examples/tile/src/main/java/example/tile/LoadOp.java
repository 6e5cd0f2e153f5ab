package example.tile;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import java.util.List;
import java.util.Optional;

/** Copies a block of a tensor into a tile. */
@OpDef(
    name = "load",
    format =
        "$tensor `[` $row `,` $column `]` `as` custom<Sizes>($shape) (`in` $buffer^)? (`view` $view^)? attr-dict `:` type($tensor)")
public abstract class LoadOp extends TransferOp {
  /** The tile's rows and columns. */
  @Property
  public abstract List<Size> shape();

  /** The memory that the tile takes. */
  @Property
  public abstract Optional<BufferAttr> buffer();

  /** The tile's layout. */
  @Property
  public abstract Optional<ViewAttr> view();

  @Override
  @Result
  public abstract Value tile();

  @Infer("tile")
  static TileType tileType(
      TensorType tensor, List<Size> shape, Optional<BufferAttr> buffer, Optional<ViewAttr> view) {
    return Tile.tileType(shape, tensor.element(), buffer, view);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(tensor()));
  }
}
