package dev.irdl.passes.internal.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.BackwardAnalysis;
import dev.irdl.passes.dataflow.Liveness;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.trait.Effects;
import java.util.function.Predicate;

/** The analysis behind {@link Liveness}. It remembers effects, so it serves for one run. */
public final class LiveValues implements BackwardAnalysis<Boolean> {
  private final Effects.Cache effects = new Effects.Cache();

  @Override
  public Boolean top() {
    return true;
  }

  @Override
  public Boolean bottom() {
    return false;
  }

  @Override
  public Boolean join(Boolean a, Boolean b) {
    return a || b;
  }

  @Override
  public void transfer(Operation op, Transfer<Boolean> facts) {
    if (isNeedless(op, facts::get)) {
      facts.outputs().forEach(operand -> facts.set(operand, false));
    }
  }

  /** Returns whether an op can go once the ops that use it have. */
  boolean isNeedless(Operation op, Predicate<Value> isLive) {
    for (int i = 0; i < op.getResultCount(); i++) {
      if (isLive.test(op.getResult(i))) {
        return false;
      }
    }
    return effects.isRemovable(op);
  }
}
