package dev.irdl.passes.internal.greedy;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one op for each constant, at the start of the nearest region that may be isolated.
 * Constants that are there already keep their order, and each other goes to the front.
 */
public final class ConstantPool {
  private final Operation root;
  private final Map<Region, Home> homes = new HashMap<>();
  private @Nullable Region lastRegion;
  private @Nullable Home lastHome;

  public ConstantPool(Operation root) {
    this.root = root;
  }

  /** Pools the constants in a list of ops, and returns whether that changed anything. */
  boolean addAll(ArrayStack<Operation> ops) {
    boolean changed = false;
    for (int i = 0; i < ops.size; i++) {
      Operation op = ops.get(i);
      changed |= OpFacts.ALL.get(op).isConstant && !op.isErased() && add(op);
    }
    return changed;
  }

  /**
   * Pools one constant, and returns whether that changed the IR. Call it in the order of the text.
   */
  public boolean add(Operation op) {
    Region region = requireNonNull(op.getParentRegion());
    Home home = lastHome != null && region.equals(lastRegion) ? lastHome : homeOf(region);
    lastRegion = region;
    lastHome = home;
    Attribute value = op.as(ConstantLike.class).orElseThrow().constantValue();
    Operation known =
        home.constants.putIfAbsent(
            List.of(op.getDefinition(), value, op.getResult(0).getType()), op);
    // A constant that has moved, or stands for several, belongs to no one place in the source.
    if (known != null) {
      known.setLocation(Location.unknown());
      op.getResult(0).replaceAllUsesWith(known.getResult(0));
      op.erase(); // The queue need not hear of it, as all that is left is about to be visited.
      return true;
    }
    Operation afterPool = home.last == null ? home.entry.getFirst() : home.last.getNext();
    if (op.equals(afterPool)) {
      home.last = op;
      return false;
    }
    op.detach();
    home.entry.prepend(op).setLocation(Location.unknown());
    if (home.last == null) {
      home.last = op;
    }
    return true;
  }

  private Home homeOf(Region start) {
    Region region = start;
    Home home = homes.get(region);
    while (home == null) {
      Operation holder = requireNonNull(region.getParentOp());
      if (holder.equals(root) || holder.getDefinition().mightHaveTrait(IsolatedFromAbove.class)) {
        home = new Home(region.getEntry());
        homes.put(region, home);
      } else {
        region = requireNonNull(holder.getParentRegion());
        home = homes.get(region);
      }
    }
    homes.put(start, home);
    return home;
  }

  /** The constants at the start of one block. */
  private static final class Home {
    final Block entry;

    /** By definition, value and type. */
    final Map<List<Object>, Operation> constants = new HashMap<>();

    @Nullable Operation last;

    Home(Block entry) {
      this.entry = entry;
    }
  }
}
