package dev.irdl.tensor;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.RecursiveEffects;

/** An op whose body computes elements of its result from their indices, in no order. */
@OpBase(traits = RecursiveEffects.class)
public abstract class ComputingOp extends Operation implements NamesResults {
  ComputingOp() {}

  /** Takes the indices of an element, and yields the element. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = YieldOp.class)
  @Index
  public abstract Region body();

  /** The tensor. */
  @Result
  @Ranked
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    RankedTensorType type = Tensors.typeOf(result());
    Block block = body().getEntry();
    check.require(
        block.getArguments().size() == type.rank(),
        "needs a body that takes one index for each dimension of %s, but it takes %s",
        type,
        block.getArguments().size());
    if (block.getLast() instanceof YieldOp last) {
      check.require(
          last.value().getType().equals(type.elementType()),
          "needs a body that yields %s, but it yields %s",
          type.elementType(),
          last.value().getType());
    }
  }
}
