package dev.irdl.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Pairs values and blocks with their replacements, and clones IR through those pairs. */
public final class Mapping {
  final ValueMap values = new ValueMap();
  private final Map<Block, Block> blocks = new HashMap<>();

  /** Blocks, each followed by its replacement. Most clones are never asked for one. */
  private final List<Block> unindexed = new ArrayList<>();

  /** Creates an empty mapping. */
  public Mapping() {}

  /** Replaces a value with another in what is cloned from now on. */
  public Mapping put(Value from, Value to) {
    to.requireAlive();
    values.put(from, to);
    return this;
  }

  /** Replaces each value with the one at the same index. */
  public Mapping putAll(List<? extends Value> from, List<? extends Value> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException("cannot map " + from.size() + " values to " + to.size());
    }
    for (int i = 0; i < from.size(); i++) {
      put(from.get(i), to.get(i));
    }
    return this;
  }

  /** Replaces a successor with another in what is cloned from now on. */
  public Mapping put(Block from, Block to) {
    to.requireAlive();
    unindexed.add(from);
    unindexed.add(to);
    return this;
  }

  /** Returns a value's replacement, or the value if it has none. */
  public Value get(Value value) {
    return Objects.requireNonNullElse(values.getAfter(0, value), value);
  }

  /** Returns a block's replacement, or the block if it has none. */
  public Block get(Block block) {
    for (int i = 0; i < unindexed.size(); i += 2) {
      blocks.put(unindexed.get(i), unindexed.get(i + 1));
    }
    unindexed.clear();
    return blocks.getOrDefault(block, block);
  }

  /**
   * Returns a detached deep copy of an op, and maps all that the op defines to its copy. Like
   * {@link Operation#clone}, it adds uses to outside values, or to their replacements.
   */
  @SuppressWarnings("unchecked") // The definition makes instances of one class.
  public <O extends Operation> O clone(O op) {
    return (O) new Cloner(this).clone(op);
  }

  /** Returns a deep copy of a region, and maps all that it defines to its copy. */
  public Region clone(Region region) {
    return new Cloner(this).clone(region);
  }
}
