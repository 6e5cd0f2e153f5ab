package dev.irdl.spi.flow;

import dev.irdl.internal.trait.Exits;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.RegionBranch.Constants;
import dev.irdl.trait.RegionBranch.Successor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the {@link RegionFlow} of any op within a root. Reading all of a nest takes linear time, as
 * the exits are found in one walk. Drop it when terminators are replaced.
 */
public final class RegionFlows {
  private final Exits exits = new Exits(/* countsUnregistered= */ true);
  private final Map<Operation, List<Operation>> nestedExits = new HashMap<>();

  /** Finds the exits within an op. */
  public RegionFlows(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (op.hasTrait(Terminator.class)) {
        op.as(RegionBranch.Exit.class).ifPresent(this::note);
      }
    }
  }

  private void note(RegionBranch.Exit exit) {
    Operation target = exit.exitTarget();
    if (!target.equals(exit.asOperation().getParentOp())) {
      nestedExits.computeIfAbsent(target, key -> new ArrayList<>()).add(exit.asOperation());
    }
  }

  /**
   * Returns all ways of an op as it is now, or nothing if it has said too little: it is no {@link
   * RegionBranch}, or control may leave a block within it for a place that is not stated.
   */
  public Optional<RegionFlow> of(Operation op) {
    RegionBranch branch = op.as(RegionBranch.class).orElse(null);
    if (branch == null || exits.hasUnstatedExit(op)) {
      return Optional.empty();
    }
    List<Way> ways = new ArrayList<>();
    addWays(op, branch.entries(Constants.NONE), ways);
    for (Region region : op.getRegions()) {
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        Operation last = block.getLast();
        if (last != null && Exits.handsControlTo(last, op)) {
          addWays(last, branch.successors(last, Constants.NONE), ways);
        } else if (last == null
            || (last.getSuccessorCount() == 0 && last.as(RegionBranch.Exit.class).isEmpty())) {
          return Optional.empty();
        }
      }
    }
    for (Operation exit : nestedExits.getOrDefault(op, List.of())) {
      if (!exit.isErased()) {
        addWays(exit, branch.successors(exit, Constants.NONE), ways);
      }
    }
    return ways.stream().anyMatch(way -> way.target() != null && way.target().isEmpty())
        ? Optional.empty()
        : Optional.of(new RegionFlow(op, ways));
  }

  private static void addWays(Operation sender, List<Successor> successors, List<Way> ways) {
    for (Successor successor : successors) {
      List<Value> values = successor.values();
      ways.add(new Way(sender, successor.region(), values == null ? Way.NO_LIST : values.size()));
    }
  }
}
