package dev.irdl.scf;

import dev.irdl.attribute.Type;
import dev.irdl.builder.Scope;
import dev.irdl.cf.Cf;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.scf.internal.lowering.Flattening;
import java.util.List;
import java.util.function.Predicate;

/** Turns the ops that a builder's early exit leaves into cf's branches. */
public final class ScfFlattener implements Scope.Flattener {
  /** Creates the trait. */
  public ScfFlattener() {}

  @Override
  public void flatten(Operation op, Predicate<Operation> isFlattened) {
    Flattening.apply(op, isFlattened);
  }

  @Override
  public Operation createJump(Block target, List<Value> values) {
    return Cf.brBuilder(target, values).build();
  }

  @Override
  public Operation createWrapper(List<Type> resultTypes) {
    return Scf.executeRegionBuilder(resultTypes).body(new Region()).build();
  }

  @Override
  public Operation createYield(List<Value> values) {
    return Scf.yieldBuilder(values).build();
  }
}
