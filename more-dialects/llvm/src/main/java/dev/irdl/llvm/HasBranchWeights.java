package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.internal.BranchWeightRule;
import java.util.List;
import java.util.Optional;

/** A branch that can say how likely each of its destinations is. */
@OpBase(traits = BranchWeightRule.class)
public interface HasBranchWeights extends OpInterface {
  /** An unsigned number for each destination, relative to the others. */
  @Property(name = "branch_weights")
  Optional<List<Integer>> weights();
}
