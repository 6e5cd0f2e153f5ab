package dev.irdl.scf.internal.rewrite;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effects;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds all the carried values of a loop that can go, though each may be used until the next has
 * gone, as in a shift register. To drop them one by one would take quadratic time.
 */
final class CarriedValues {
  /** An op with more results is taken to be live, as a check for each result would be quadratic. */
  private static final int FEW_RESULTS = 16;

  private final Operation loop;
  private final Map<Value, Use> feeders = new LinkedHashMap<>();
  private final Set<Value> dead = new HashSet<>();

  CarriedValues(Operation loop) {
    this.loop = loop;
  }

  /** Notes a block argument that can go once it is unused, and the operand that is passed to it. */
  void add(Value argument, Use feeder) {
    feeders.put(argument, feeder);
  }

  /**
   * Erases the ops that only serve arguments that can go, and returns whether there are any such
   * arguments. Each is left as its own feeder, which the caller must drop.
   */
  boolean release(Rewriter rewriter) {
    if (feeders.keySet().stream().allMatch(Value::hasUses)) {
      return false;
    }
    // The driver must see what the terminators use now, as some of it is about to be unused.
    for (Region region : loop.getRegions()) {
      rewriter.modify(region.getEntry().getTerminator(), () -> {});
    }
    Effects.Cache effects = new Effects.Cache();
    Deque<Value> pending = new ArrayDeque<>(feeders.keySet());
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      if (value.isErased() || value.hasUses()) {
        continue;
      }
      Use feeder = feeders.get(value);
      Operation op = value.getDefiningOp();
      if (feeder != null) {
        dead.add(value);
        pending.push(feeder.get());
        feeder.set(value);
      } else if (op != null
          && loop.equals(op.getParentOp())
          && op.getResultCount() <= FEW_RESULTS
          && effects.isDead(op)) {
        op.walk(inner -> pending.addAll(inner.getOperands()));
        rewriter.erase(op);
      }
    }
    return true;
  }

  /** Returns the places of the arguments that can go. */
  BitSet released(List<Value> arguments) {
    BitSet places = new BitSet();
    for (int i = 0; i < arguments.size(); i++) {
      places.set(i, dead.contains(arguments.get(i)));
    }
    return places;
  }
}
