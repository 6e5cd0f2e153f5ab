package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** An op that computes one tile, which has no buffer until a later pass gives it one. */
@OpBase(traits = {Pure.class, InKernel.class})
public abstract class ComputeOp extends Operation {
  /** The tile that is computed. */
  @Result
  @Base(TileType.class)
  public abstract Value result();
}
