package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Walk;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The trait of an op that has rules for how its operands are computed, as an {@code affine.load}
 * has for its indices. Replacing a value with an equal one can break such a rule, even far from the
 * op. So the stock passes end with {@link #applyAll}, and the dialect mends what they broke.
 */
public interface Repair extends Trait {
  /** Makes all ops within a root that have this trait valid again, and keeps their meaning. */
  void apply(Operation root);

  /** Applies each kind of repair that an op within a root has, once. */
  static void applyAll(Operation root) {
    Map<Class<?>, Repair> repairs = new LinkedHashMap<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op.hasTrait(Repair.class)) {
        Repair repair = op.getDefinition().findTrait(Repair.class).orElseThrow();
        repairs.putIfAbsent(repair.getClass(), repair);
      }
    }
    for (Repair repair : repairs.values()) {
      repair.apply(root);
    }
  }
}
