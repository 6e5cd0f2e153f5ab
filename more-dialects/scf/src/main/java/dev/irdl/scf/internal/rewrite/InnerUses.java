package dev.irdl.scf.internal.rewrite;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
    if (isCheaperToScan(holder, value)) {
      return matching(value::equals, region);
    }
    Map<@Nullable Region, Boolean> inside = new HashMap<>();
    inside.put(null, false);
    inside.put(holder.getParentRegion(), false);
    inside.put(requireNonNull(value.getBlock()).getRegion(), false);
    inside.put(region, true);
    return value.getUses().stream().filter(use -> isInside(use.getOwner(), inside)).toList();
  }

  /** Walks the ops and the uses side by side, so the cost is that of the shorter list. */
  private static boolean isCheaperToScan(Operation root, Value value) {
    Operation op = root;
    Use use = value.getFirstUse();
    for (int i = 0; op != null && use != null; i++) {
      op = Walk.next(op, root);
      use = i < OPS_WORTH_SCANNING ? use : use.getNextUse();
    }
    return op == null;
  }

  /** Redirects uses, with one change for each op, as a change takes time for each operand. */
  static void redirect(List<Use> uses, UnaryOperator<Value> replacement, Rewriter rewriter) {
    Map<Operation, List<Use>> byOwner = new LinkedHashMap<>();
    for (Use use : uses) {
      byOwner.computeIfAbsent(use.getOwner(), unused -> new ArrayList<>()).add(use);
    }
    byOwner.forEach(
        (owner, own) ->
            rewriter.modify(
                owner, () -> own.forEach(use -> use.set(replacement.apply(use.get())))));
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
