package dev.irdl.passes.internal.alias;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.passes.internal.dataflow.OpTable;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.VariableSlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows views back to their origin, and allocations forwards to their uses. */
public final class Origins {
  private final OpTable<Value> views;
  private final Map<Value, Value> origins = new HashMap<>();
  private final Map<Value, Boolean> escaping = new HashMap<>();
  private final Map<Region, Region> closures = new HashMap<>();

  /** Takes the operand that the first result of some ops views. */
  public Origins(OpTable<Value> views) {
    this.views = views;
  }

  public Value of(Value buffer) {
    return climb(buffer, this::viewedBy, origins);
  }

  /** Follows steps to their end, and remembers it for each. A graph may have a cycle of views. */
  private static <N> N climb(N start, Function<N, @Nullable N> step, Map<N, N> ends) {
    List<N> path = new ArrayList<>();
    N at = start;
    while (!ends.containsKey(at)) {
      ends.put(at, at);
      path.add(at);
      at = requireNonNullElse(step.apply(at), at);
    }
    N end = requireNonNull(ends.get(at));
    path.forEach(each -> ends.put(each, end));
    return end;
  }

  private @Nullable Value viewedBy(Value value) {
    Operation op = value.getDefiningOp();
    if (op == null) {
      return null;
    }
    Value listed = views.find(op);
    if (listed != null) {
      return value.equals(op.getResult(0)) ? listed : null;
    }
    return op.as(BufferView.class)
        .filter(view -> view.view().equals(value))
        .map(BufferView::viewed)
        .orElse(null);
  }

  public boolean escapes(Value origin) {
    return escaping.computeIfAbsent(
        origin, value -> OriginKind.atWorst(value) != OriginKind.ESCAPED || isCaptured(value));
  }

  private boolean isCaptured(Value allocation) {
    Region home = closureAround(requireNonNull(allocation.getDefiningOp()));
    Deque<Value> pending = new ArrayDeque<>(List.of(allocation));
    Set<Value> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Value buffer = pending.pop();
      for (Use use = buffer.getFirstUse(); use != null; use = use.getNextUse()) {
        Operation user = use.getOwner();
        Value view = viewOf(buffer, user);
        if (!Objects.equals(home, closureAround(user))
            || (view == null && !onlyAccesses(user, buffer))) {
          return true;
        }
        if (view != null && seen.add(view)) {
          pending.push(view);
        }
      }
    }
    return false;
  }

  private @Nullable Value viewOf(Value buffer, Operation user) {
    for (int i = 0; i < user.getResultCount(); i++) {
      if (buffer.equals(viewedBy(user.getResult(i)))) {
        return user.getResult(i);
      }
    }
    return null;
  }

  private static boolean onlyAccesses(Operation user, Value buffer) {
    if (user.getOperands().indexOf(buffer) != user.getOperands().lastIndexOf(buffer)) {
      return false;
    }
    VariableSlot.Access access = Accesses.plain(user);
    return access != null
        ? access.accessed().equals(buffer)
        : user.getResultCount() + user.getRegionCount() + user.getSuccessorCount() == 0
            && Effects.own(user).equals(Optional.of(List.of(Effect.free(buffer))));
  }

  /** Returns the nearest region that may run after its op is done, as the body of a lambda does. */
  private @Nullable Region closureAround(Operation op) {
    Region region = op.getParentRegion();
    return region == null ? null : climb(region, Origins::regionThatRuns, closures);
  }

  private static @Nullable Region regionThatRuns(Region inner) {
    Operation holder = inner.getParentOp();
    return holder != null
            && (holder.hasTrait(RecursiveEffects.class)
                || holder.as(RegionBranch.class).isPresent())
        ? holder.getParentRegion()
        : null;
  }
}
