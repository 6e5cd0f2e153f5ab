package dev.irdl.scf.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.scf.ReduceOp;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.AllocationScope.Allocation;
import dev.irdl.trait.LoopLike;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the stack from growing with each iteration of a loop that is about to become branches, and
 * so to stop being an {@link AllocationScope}.
 */
final class StackAllocations {
  /**
   * What is around the ops that one op holds.
   *
   * @param loop their nearest scope, if that is a loop which will be lowered
   * @param runsOnce whether the holder enters each region at most once per iteration of that loop
   * @param home the region in which they end up, if the holder is dissolved
   */
  private record Surroundings(@Nullable Operation loop, boolean runsOnce, @Nullable Region home) {}

  private static final Surroundings NONE = new Surroundings(null, false, null);

  private final Map<Operation, Surroundings> inside = new HashMap<>();
  private final Map<Operation, List<Operation>> allocationsByLoop = new LinkedHashMap<>();

  /** The loops whose bodies no scope of one block can enclose. */
  private final Set<Operation> notEnclosable = new HashSet<>();

  private StackAllocations() {}

  static void keepFromPilingUp(Operation root, Predicate<Operation> isLowered) {
    StackAllocations found = new StackAllocations();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      found.note(op, isLowered.test(op));
    }
    found.allocationsByLoop.forEach(found::contain);
  }

  /** Does the same for one loop that is left early, so that no scope can enclose its body. */
  static void moveOutOf(Operation loop, Predicate<Operation> isLowered) {
    StackAllocations found = new StackAllocations();
    found.note(loop, true);
    found.notEnclosable.add(loop);
    for (Operation op = Walk.next(loop, loop); op != null; ) {
      found.note(op, isLowered.test(op));
      op = op.hasTrait(AllocationScope.class) ? Walk.skip(op, loop) : Walk.next(op, loop);
    }
    found.allocationsByLoop.forEach(found::contain);
  }

  private void note(Operation op, boolean lowered) {
    Surroundings around = around(op);
    Operation loop = around.loop();
    if (loop != null && op.as(Allocation.class).isPresent()) {
      allocationsByLoop.computeIfAbsent(loop, key -> new ArrayList<>()).add(op);
      if (op.getParentOp() instanceof ReduceOp) {
        notEnclosable.add(loop);
      }
    }
    // The op's blocks will be blocks of the loop's body, unless an op that stays lies between.
    if (lowered && loop != null && homeOf(loop).equals(around.home())) {
      notEnclosable.add(loop);
    }
    if (op.getRegionCount() == 0) {
      return;
    }
    boolean dissolves = lowered || op instanceof ReduceOp;
    Region home = !dissolves ? null : around.home() != null ? around.home() : op.getParentRegion();
    if (op.hasTrait(AllocationScope.class)) {
      inside.put(op, lowered ? new Surroundings(op, true, home) : NONE);
    } else {
      boolean once = dissolves && runsOnce(op) && op.as(LoopLike.class).isEmpty();
      inside.put(op, new Surroundings(loop, once, home));
    }
  }

  private Surroundings around(Operation op) {
    return inside.getOrDefault(op.getParentOp(), NONE);
  }

  private Region homeOf(Operation loop) {
    return requireNonNull(requireNonNull(inside.get(loop)).home());
  }

  /** A block that is not the entry may be part of a cycle. */
  private boolean runsOnce(Operation op) {
    return around(op).runsOnce() && requireNonNull(op.getBlock()).isEntry();
  }

  private void contain(Operation loop, List<Operation> allocations) {
    if (!notEnclosable.contains(loop)) {
      enclose(loop, allocations.get(0).as(Allocation.class).orElseThrow());
      return;
    }
    // One buffer can serve all iterations, unless an iteration may need several at a time.
    Operation first = requireNonNull(homeOf(loop).getEntry().getFirst());
    for (Operation op : allocations) {
      if (op.getOperandCount() == 0 && runsOnce(op)) {
        op.moveBefore(first);
      }
    }
  }

  /** Moves a loop's body into a scope, which hands on the values that the terminator needs. */
  private static void enclose(Operation loop, Allocation allocation) {
    Block body = loop.getRegion(0).getEntry();
    Operation terminator = body.getTerminator();
    Set<Operation> staying = new HashSet<>(Walk.preOrder(terminator));
    Block enclosed = new Block();
    List<Use> escapes = new ArrayList<>();
    for (Operation op : body) {
      if (!op.equals(terminator)) {
        op.moveToEnd(enclosed);
        for (Value result : op.getResults()) {
          result.getUses().stream()
              .filter(use -> staying.contains(use.getOwner()))
              .forEach(escapes::add);
        }
      }
    }
    Operation scope =
        allocation.createScope(
            enclosed, escapes.stream().map(Use::get).toList(), loop.getLocation());
    scope.insertBefore(terminator);
    for (int i = 0; i < escapes.size(); i++) {
      escapes.get(i).set(scope.getResult(i));
    }
  }
}
