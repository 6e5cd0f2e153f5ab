package dev.irdl.passes;

import dev.irdl.internal.ssa.Promotion;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.VariableSlot;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code mem2reg} pass: replaces each {@link VariableSlot} that is only loaded and stored by
 * SSA values. They pass between blocks as arguments, and through {@link RegionBranch.Carrying} ops
 * as carried values and results. None is added that is unused, or the same on all ways.
 *
 * <p>A slot stays if its value would have to pass through an op that does not state how.
 */
public final class Mem2Reg implements Pass {
  private static final Option<Boolean> REGION_SIMPLIFY =
      Option.flag("region-simplify", true, "Either value holds, as no block is ever removed");

  /** Creates the pass. */
  public Mem2Reg() {}

  @Override
  public String name() {
    return "mem2reg";
  }

  @Override
  public String description() {
    return "Turn variables in memory into SSA values";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(REGION_SIMPLIFY);
  }

  @Override
  public void run(Operation root) {
    // A function at a time, so that the graph stays small.
    for (Operation op = root; op != null; ) {
      boolean isOrdered = op.getRegionCount() > 0 && !op.hasTrait(GraphRegions.class);
      if (isOrdered) {
        promoteWithin(op);
      }
      op = isOrdered ? Walk.skip(op, root) : Walk.next(op, root);
    }
    Repair.applyAll(root);
  }

  private static void promoteWithin(Operation unit) {
    List<VariableSlot> slots = new ArrayList<>();
    for (Operation op = Walk.next(unit, unit); op != null; op = Walk.next(op, unit)) {
      op.as(VariableSlot.class).ifPresent(slots::add);
    }
    // A slot whose address was stored in another may be free to go once that one has.
    while (!slots.isEmpty()) {
      slots =
          Promotion.run(unit, slots).stream()
              .filter(refusal -> refusal.culprit().isErased())
              .map(refusal -> refusal.slot().as(VariableSlot.class).orElseThrow())
              .toList();
    }
  }
}
