package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;

/** An op that computes a tile from one other. */
@OpBase(format = "$input attr-dict `:` type($input)")
public abstract class UnaryOp extends ComputeOp {
  /** The tile that is read. */
  @Operand
  @Base(TileType.class)
  public abstract Value input();
}
