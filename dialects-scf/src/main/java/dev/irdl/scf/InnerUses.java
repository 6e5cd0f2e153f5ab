package dev.irdl.scf;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the uses that lie within a region, at any depth. */
final class InnerUses {
  private static final int OPS_WORTH_SCANNING = 64;

  private InnerUses() {}

  /** Returns the uses of some values, by looking at every op of the region. */
  static List<Use> matching(Predicate<Value> wanted, Region region) {
    List<Use> uses = new ArrayList<>();
    for (Block block : region) {
      for (Operation outer : block) {
        outer.walk(
            op -> {
              for (int i = 0; i < op.getOperandCount(); i++) {
                if (wanted.test(op.getOperand(i))) {
                  uses.add(op.getUse(i));
                }
              }
            });
      }
    }
    return uses;
  }

  /**
   * Returns the uses of a value from outside. Always scanning the region would be quadratic in a
   * deep nest, and always going through the value's uses would be so in a long row of small ops.
   */
  static List<Use> of(Value value, Region region) {
    Operation holder = requireNonNull(region.getParentOp());
    if (isSmall(holder)) {
      return matching(value::equals, region);
    }
    Map<@Nullable Region, Boolean> inside = new HashMap<>();
    inside.put(null, false);
    inside.put(holder.getParentRegion(), false);
    inside.put(requireNonNull(value.getBlock()).getRegion(), false);
    inside.put(region, true);
    return value.getUses().stream().filter(use -> isInside(use.getOwner(), inside)).toList();
  }

  private static boolean isSmall(Operation root) {
    Operation op = root;
    for (int i = 0; op != null && i < OPS_WORTH_SCANNING; i++) {
      op = Walk.next(op, root);
    }
    return op == null;
  }

  /** Climbs to a region whose answer is known, and records that answer for those on the way. */
  private static boolean isInside(Operation op, Map<@Nullable Region, Boolean> inside) {
    List<@Nullable Region> passed = new ArrayList<>();
    Region region = op.getParentRegion();
    while (!inside.containsKey(region)) {
      passed.add(region);
      Operation parent = requireNonNull(region).getParentOp();
      region = parent == null ? null : parent.getParentRegion();
    }
    boolean answer = requireNonNull(inside.get(region));
    passed.forEach(known -> inside.put(known, answer));
    return answer;
  }
}
