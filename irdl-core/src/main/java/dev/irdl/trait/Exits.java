package dev.irdl.trait;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Walk;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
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
final class Exits {
  private final boolean countsUnregistered;
  private final Map<Operation, Boolean> leftEarly = new HashMap<>();
  private final Map<Operation, Set<String>> returnsAround = new HashMap<>();

  /** Takes whether an unregistered op at the end of a block counts as an exit. */
  Exits(boolean countsUnregistered) {
    this.countsUnregistered = countsUnregistered;
  }

  /** Returns whether a terminator within an op, at any depth, may leave it early. */
  boolean mayLeave(Operation root) {
    if (root.getRegionCount() == 0) {
      return false;
    }
    Boolean known = leftEarly.get(root);
    return known != null ? known : search(root);
  }

  private boolean search(Operation root) {
    List<Operation> searched = new ArrayList<>();
    Operation op = root;
    while (op != null) {
      boolean enters = op.getRegionCount() > 0 && op.as(FunctionLike.class).isEmpty();
      Boolean known = enters ? leftEarly.get(op) : null;
      if (enters && (known != null ? known : holdsExit(op))) {
        for (Operation inner = op;
            !inner.equals(root);
            inner = requireNonNull(inner.getParentOp())) {
          leftEarly.put(inner, true);
        }
        leftEarly.put(root, true);
        return true;
      }
      if (enters && known == null) {
        searched.add(op);
        op = Walk.next(op, root);
      } else {
        op = Walk.skip(op, root);
      }
    }
    for (Operation holder : searched) {
      leftEarly.put(holder, false);
    }
    return false;
  }

  private boolean holdsExit(Operation holder) {
    if (holder.hasTrait(IsolatedFromAbove.class)) {
      return false;
    }
    for (int i = 0; i < holder.getRegionCount(); i++) {
      for (Block block = holder.getRegion(i).getFirst(); block != null; block = block.getNext()) {
        Operation last = block.getLast();
        if (last != null && isExit(last, holder, i)) {
          return true;
        }
      }
    }
    return false;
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
