package dev.irdl.internal.trait;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Walk;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.YieldsToParent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ops that control may leave early, through a {@code return} or a {@code break} within.
 * Such an op matters even if it has no effects, its results need not be what its regions yield, and
 * taking it away may change where the exit goes.
 *
 * <p>{@link YieldsToParent} has the rule.
 *
 * <p>Answers are remembered, so that asking about every op of a nest takes linear time. An instance
 * serves for one run of one pass, and may still report an exit that has since been removed.
 */
public final class Exits {
  // An op's reach is the number of ops around it that an exit from within may get to, so 0 if
  // exits get no further than the op itself, or else one of these.
  private static final int NO_EXIT = -1;
  private static final int RETURNS = Integer.MAX_VALUE - 1;
  private static final int UNSTATED = Integer.MAX_VALUE;

  private final boolean countsUnregistered;
  private final Map<Operation, Integer> reaches = new HashMap<>();
  private final Map<Operation, Set<String>> returnsAround = new HashMap<>();

  /** Takes whether an unregistered op at the end of a block counts as an exit. */
  public Exits(boolean countsUnregistered) {
    this.countsUnregistered = countsUnregistered;
  }

  /** Returns whether a terminator within an op, at any depth, may leave it or its regions early. */
  public boolean mayLeave(Operation op) {
    return reachOf(op) != NO_EXIT;
  }

  /** Returns whether a terminator within an op may hand control to an op around it. */
  public boolean mayJumpPast(Operation op) {
    return reachOf(op) > 0;
  }

  /** Returns whether a terminator within an op may leave early, and does not say where to. */
  public boolean hasUnstatedExit(Operation op) {
    return reachOf(op) == UNSTATED;
  }

  /** Returns whether the last op of one of a holder's own blocks yields or exits to that holder. */
  public static boolean handsControlTo(Operation last, Operation holder) {
    RegionBranch.Exit exit = last.as(RegionBranch.Exit.class).orElse(null);
    if (exit != null) {
      return exit.exitTarget().equals(holder);
    }
    return last.hasTrait(YieldsToParent.class)
        || (last.getSuccessorCount() == 0
            && last.getName()
                .equals(
                    namedTerminator(holder, requireNonNull(last.getParentRegion()).getIndex())));
  }

  private int reachOf(Operation op) {
    if (!canBeLeft(op)) {
      return NO_EXIT;
    }
    Integer known = reaches.get(op);
    return known != null ? known : search(op);
  }

  private static boolean canBeLeft(Operation op) {
    return op.getRegionCount() > 0 && op.as(FunctionLike.class).isEmpty();
  }

  private int search(Operation root) {
    List<Operation> holders = new ArrayList<>();
    for (Operation op = root; op != null; ) {
      boolean isNew = canBeLeft(op) && !reaches.containsKey(op);
      if (canBeLeft(op)) {
        holders.add(op);
      }
      if (isNew) {
        reaches.put(op, reachOfOwnBlocks(op));
      }
      op = isNew ? Walk.next(op, root) : Walk.skip(op, root);
    }
    for (int i = holders.size() - 1; i > 0; i--) {
      Operation inner = holders.get(i);
      int reach = requireNonNull(reaches.get(inner));
      reaches.merge(
          requireNonNull(inner.getParentOp()), reach >= RETURNS ? reach : reach - 1, Math::max);
    }
    return requireNonNull(reaches.get(root));
  }

  private int reachOfOwnBlocks(Operation holder) {
    int reach = NO_EXIT;
    for (int i = 0; i < holder.getRegionCount(); i++) {
      for (Block block = holder.getRegion(i).getFirst(); block != null; block = block.getNext()) {
        Operation last = block.getLast();
        RegionBranch.Exit exit =
            last == null ? null : last.as(RegionBranch.Exit.class).orElse(null);
        if (exit != null) {
          reach = Math.max(reach, distance(holder, exit.exitTarget()));
        } else if (last != null
            && !holder.hasTrait(IsolatedFromAbove.class)
            && isExit(last, holder, i)) {
          return UNSTATED;
        }
      }
    }
    return reach;
  }

  private static int distance(Operation holder, Operation target) {
    if (target.as(FunctionLike.class).isPresent()) {
      return RETURNS;
    }
    int distance = 0;
    for (Operation op = holder; op != null; op = op.getParentOp(), distance++) {
      if (op.equals(target)) {
        return distance;
      }
      // No outer value could be added to what such an exit passes.
      if (op.hasTrait(IsolatedFromAbove.class)) {
        break;
      }
    }
    return UNSTATED;
  }

  private boolean isExit(Operation last, Operation holder, int region) {
    if (last.hasTrait(YieldsToParent.class) || last.getSuccessorCount() > 0) {
      return false;
    }
    if (!last.getDefinition().isRegistered()) {
      // The ops of a graph have no order, so being the last one means nothing.
      return countsUnregistered
          && !(holder.hasTrait(GraphRegions.class) && holder.hasTrait(NoTerminator.class));
    }
    return last.hasTrait(Terminator.class)
        && (!last.getName().equals(namedTerminator(holder, region))
            || returnsAround(holder).contains(last.getName()));
  }

  private static @Nullable String namedTerminator(Operation holder, int region) {
    for (Member member : holder.getDefinition().signature().members(MemberKind.REGION)) {
      if (region < holder.getStart(member) + holder.getCount(member)) {
        return member.regionRule().terminator();
      }
    }
    return null;
  }

  /** Returns the names of the ops that end the blocks of the function around an op. */
  private Set<String> returnsAround(Operation start) {
    List<Operation> passed = new ArrayList<>();
    Set<String> names = null;
    for (Operation op = start; names == null; op = op.getParentOp()) {
      if (op == null) {
        return remember(passed, Set.of());
      }
      passed.add(op);
      names = returnsAround.get(op);
      FunctionLike function = op.as(FunctionLike.class).orElse(null);
      if (names == null && function != null) {
        names = returnsOf(op, function.body());
      }
    }
    return remember(passed, names);
  }

  private Set<String> remember(List<Operation> ops, Set<String> names) {
    ops.forEach(op -> returnsAround.put(op, names));
    return names;
  }

  private static Set<String> returnsOf(Operation function, Region body) {
    Set<String> names = new HashSet<>();
    String named = namedTerminator(function, body.getIndex());
    if (named != null) {
      names.add(named);
    }
    for (Block block : body) {
      Operation last = block.getLast();
      if (last != null) {
        names.add(last.getName());
      }
    }
    return names;
  }
}
