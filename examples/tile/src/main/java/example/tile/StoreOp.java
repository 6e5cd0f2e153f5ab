package example.tile;

import dev.irdl.annotation.Any;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import java.util.List;

/** Copies a tile into a block of a tensor. */
@OpDef(
    name = "store",
    format =
        "$tile `to` $tensor `[` $row `,` $column `]` attr-dict `:` type($tile) `to` type($tensor)")
public abstract class StoreOp extends TransferOp {
  @Override
  @Operand
  @Param(
      base = TileType.class,
      of = {Any.class, E.class, Any.class, Any.class})
  public abstract Value tile();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(tensor()));
  }
}
