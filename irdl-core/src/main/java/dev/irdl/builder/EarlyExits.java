package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.NoTerminator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks each {@code break}, {@code continue} and early return as it is built, and turns them into
 * branches when the function ends.
 *
 * <p>A {@code break} becomes a jump to the end of a wrapper around its loop, and a {@code continue}
 * to the end of one around the loop's body. Each op between an exit and its wrapper or function is
 * flattened. So is the wrapper, unless the region around it must stay one block.
 */
final class EarlyExits {
  /**
   * An exit that has been built.
   *
   * @param marker the placeholder, whose operands are the values that the exit gives
   * @param returning makes the terminator for a return, and is null for any other exit
   */
  private record Exit(
      Operation marker, Scope target, @Nullable Function<List<Value>, OpBuilder<?, ?>> returning) {}

  /**
   * An op that runs a region once, and the block that has taken its results if it was flattened.
   */
  private static final class Wrapper {
    final Operation op;
    final Scope.Flattener flattener;
    @Nullable Block end;

    Wrapper(Scope.Flattener flattener, Operation marker, Location location) {
      this.op = flattener.createWrapper(marker.getOperandTypes());
      this.flattener = flattener;
      op.setLocation(location);
      op.getRegion(0).append(new Block());
    }

    Block block() {
      return op.getRegion(0).getEntry();
    }
  }

  private final List<Exit> exits = new ArrayList<>();

  /**
   * For each op that an exit is known to be able to leave, the least depth of such an exit's
   * target.
   */
  private final Map<Operation, Integer> checked = new HashMap<>();

  private final Map<Scope, Wrapper> aroundOps = new HashMap<>();
  private final Map<Scope, Wrapper> aroundBodies = new HashMap<>();
  private final Set<Region> splitRegions = new LinkedHashSet<>();
  private final Set<OpDefinition> jumps = new HashSet<>();

  static Operation insertBreak(Scope target, List<? extends Value> results) {
    return insert(target, "break", Placeholder.BREAK, results, null);
  }

  static Operation insertContinue(Scope target, List<? extends Value> next) {
    return insert(target, "continue", Placeholder.CONTINUE, next, null);
  }

  static Operation insertReturn(
      Scope target,
      List<? extends Value> values,
      Function<List<Value>, OpBuilder<?, ?>> returning) {
    return insert(target, "return", Placeholder.RETURN, values, returning);
  }

  /** Inserts the placeholder for an exit, or throws if an op on its way cannot be left. */
  private static Operation insert(
      Scope target,
      String action,
      OpDefinition kind,
      List<? extends Value> values,
      @Nullable Function<List<Value>, OpBuilder<?, ?>> returning) {
    target.requireOpen(action);
    IrBuilder builder = target.builder();
    Operation op = target.op;
    Operation parent = builder.parentOp();
    if (parent == null || !op.contains(parent)) {
      throw target.error("cannot %s here: the builder has been moved out of its blocks", action);
    }
    boolean canBranch =
        returning == null
            ? op.hasTrait(Scope.Flattener.class)
            : op.equals(parent) || hasRoom(op.getRegion(0));
    EarlyExits pending = builder.placeholdersAt(op).exits;
    Operation obstacle = canBranch ? pending.findObstacle(parent, target) : op;
    if (obstacle != null) {
      throw target.error("cannot %s here: %s cannot be left early", action, obstacle);
    }
    Operation marker =
        builder.insertPlaceholder(Placeholder.of(kind, values, builder.location()), action);
    pending.exits.add(new Exit(marker, target, returning));
    for (Scope around : List.of(target, builder.innermost(Scope.class).orElse(target))) {
      around.exitDepth = Math.min(around.exitDepth, target.depth);
    }
    return marker;
  }

  /** Returns an op that an exit from within another could not get past, or null. */
  private @Nullable Operation findObstacle(Operation parent, Scope target) {
    List<Operation> passed = passedOps(parent, target, checked);
    for (Operation op : passed) {
      if (!op.hasTrait(Scope.Flattener.class)) {
        return op;
      }
    }
    passed.forEach(op -> checked.put(op, target.depth));
    return null;
  }

  /** Returns the ops from one up to a target's, but none that an exit as far is known to pass. */
  private static List<Operation> passedOps(
      Operation first, Scope target, Map<Operation, Integer> known) {
    List<Operation> passed = new ArrayList<>();
    for (Operation op = first;
        !op.equals(target.op) && known.getOrDefault(op, Integer.MAX_VALUE) > target.depth;
        op = requireNonNull(op.getParentOp())) {
      passed.add(op);
    }
    return passed;
  }

  /**
   * Replaces the exits, and returns the roots that held any. The code after each is left in a block
   * that nothing branches to.
   */
  Set<Operation> lower(@Nullable Block unfinished) {
    exits.removeIf(exit -> exit.marker().isErased());
    Map<Operation, Integer> passed = new HashMap<>();
    Set<Operation> flattened = new HashSet<>();
    for (Exit exit : exits) {
      for (Operation op :
          passedOps(requireNonNull(exit.marker().getParentOp()), exit.target(), passed)) {
        passed.put(op, exit.target().depth);
        flattened.add(op);
      }
      if (isBreak(exit)) {
        flattened.add(exit.target().op);
      }
    }
    Map<Operation, Wrapper> wrappers = new HashMap<>();
    for (Exit exit : exits) {
      if (exit.returning() == null) {
        Wrapper wrapper = wrapperOf(exit);
        wrappers.put(wrapper.op, wrapper);
      }
    }
    for (Operation wrapper : wrappers.keySet()) {
      Block block = requireNonNull(wrapper.getBlock());
      if (flattened.contains(wrapper.getParentOp())
          || (hasRoom(block.getRegion()) && !block.equals(unfinished))) {
        flattened.add(wrapper);
      }
    }
    Set<Operation> roots = new LinkedHashSet<>();
    exits.forEach(exit -> roots.add(Placeholders.rootAt(exit.marker())));
    roots.forEach(root -> flatten(root, flattened, wrappers));
    // From last to first, so that no op moves to a new block twice.
    for (int i = exits.size() - 1; i >= 0; i--) {
      replace(exits.get(i));
    }
    return roots;
  }

  private static boolean isBreak(Exit exit) {
    return exit.marker().getDefinition().equals(Placeholder.BREAK);
  }

  private static Scope.Flattener flattenerOf(Operation op) {
    return op.getDefinition().findTrait(Scope.Flattener.class).orElseThrow();
  }

  /** Returns whether a region can have several blocks, each with any terminator. */
  private static boolean hasRoom(@Nullable Region region) {
    Operation owner = region == null ? null : region.getParentOp();
    if (region == null || owner == null) {
      return false;
    }
    RegionRule rule = Placement.ruleOf(region);
    return rule.maxBlocks() == Integer.MAX_VALUE
        && rule.terminator() == null
        && !owner.getDefinition().mightHaveTrait(NoTerminator.class)
        && !owner.hasTrait(GraphRegions.class);
  }

  private Wrapper wrapperOf(Exit exit) {
    return isBreak(exit)
        ? aroundOps.computeIfAbsent(exit.target(), target -> wrapOp(target.op, exit.marker()))
        : aroundBodies.computeIfAbsent(exit.target(), target -> wrapBody(target.op, exit.marker()));
  }

  private static Wrapper wrapOp(Operation op, Operation marker) {
    Wrapper wrapper = new Wrapper(flattenerOf(op), marker, op.getLocation());
    wrapper.op.insertBefore(op);
    op.replaceAllUsesWith(wrapper.op.getResults());
    op.moveToEnd(wrapper.block());
    wrapper.block().append(wrapper.flattener.createYield(op.getResults())).setLocationFrom(op);
    return wrapper;
  }

  private static Wrapper wrapBody(Operation loop, Operation marker) {
    Wrapper wrapper = new Wrapper(flattenerOf(loop), marker, loop.getLocation());
    Block body = LoopScope.bodyOf(loop).getEntry();
    Operation last = body.getTerminator();
    for (Operation op : body) {
      if (!op.equals(last)) {
        op.moveToEnd(wrapper.block());
      }
    }
    wrapper.block().append(wrapper.flattener.createYield(last.getOperands())).setLocationFrom(last);
    wrapper.op.insertBefore(last);
    last.replaceOperands(wrapper.op.getResults());
    return wrapper;
  }

  /** Goes from the outside in and from last to first, so that each block and op moves once. */
  private void flatten(Operation root, Set<Operation> flattened, Map<Operation, Wrapper> wrappers) {
    List<Operation> ops = Walk.postOrder(root);
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (flattened.contains(op)) {
        Operation next = op.getNext();
        splitRegions.add(requireNonNull(op.getParentRegion()));
        Scope.Flattener flattener = flattenerOf(op);
        flattener.flatten(op, flattened::contains);
        noteJumpOf(flattener);
        Wrapper wrapper = wrappers.get(op);
        if (wrapper != null) {
          wrapper.end = requireNonNull(next).getBlock();
        }
      }
    }
  }

  private void noteJumpOf(Scope.Flattener flattener) {
    Operation sample = flattener.createJump(new Block(), List.of());
    jumps.add(sample.getDefinition());
    sample.erase();
  }

  private void replace(Exit exit) {
    Operation marker = exit.marker();
    List<Value> values = marker.getOperands();
    Operation terminator;
    if (exit.returning() != null) {
      terminator = exit.returning().apply(values).build();
    } else {
      Wrapper wrapper = wrapperOf(exit);
      terminator =
          wrapper.end == null
              ? wrapper.flattener.createYield(values)
              : wrapper.flattener.createJump(wrapper.end, values);
    }
    Block block = requireNonNull(marker.getBlock());
    block.splitBefore(marker);
    block.append(terminator).setLocationFrom(marker);
    marker.erase();
  }

  /** Joins each block that only a plain jump leads to with the block of that jump. */
  void joinBlocks(@Nullable Block unfinished) {
    for (Region region : splitRegions) {
      if (requireNonNull(region.getParentOp()).isErased()) {
        continue;
      }
      for (Block block : region) {
        while (!block.isErased()
            && endsInOnlyJump(block)
            && !block.getTerminator().getSuccessor(0).equals(unfinished)) {
          Operation jump = block.getTerminator();
          Block target = jump.getSuccessor(0);
          for (int i = 0; i < target.getArgumentCount(); i++) {
            target.getArgument(i).replaceAllUsesWith(jump.getOperand(i));
          }
          jump.erase();
          target.forEach(op -> op.moveToEnd(block));
          target.erase();
        }
      }
    }
  }

  private boolean endsInOnlyJump(Block block) {
    Operation last = block.getLast();
    return last != null
        && jumps.contains(last.getDefinition())
        && last.getSuccessor(0).getOnlyIncomingEdge() != null;
  }
}
