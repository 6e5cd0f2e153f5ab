package dev.irdl.llvm.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.llvm.HasBranchWeights;
import java.util.Collections;
import java.util.List;

/** A branch has no weights, or one for each destination. */
public final class BranchWeightRule implements Trait {
  @Override
  public void verify(Operation op, Verification check) {
    List<Integer> weights = op.as(HasBranchWeights.class).orElseThrow().weights().orElse(List.of());
    if (!weights.isEmpty()) {
      check.require(
          weights.size() == op.getSuccessorCount(),
          "needs a weight for each of its %s destinations, but has %s",
          op.getSuccessorCount(),
          weights.size());
      check.require(
          Collections.frequency(weights, 0) < weights.size(), "needs a weight that is not zero");
    }
  }
}
