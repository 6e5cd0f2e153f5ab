package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;

/** An op that computes a tile from two others. */
@OpBase(format = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs)")
public abstract class BinaryOp extends ComputeOp {
  /** The left tile. */
  @Operand
  @Base(TileType.class)
  public abstract Value lhs();

  /** The right tile. */
  @Operand
  @Base(TileType.class)
  public abstract Value rhs();
}
