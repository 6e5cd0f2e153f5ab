package dev.irdl.passes.internal.cse;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Commutative;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hash set of ops, by what they compute, that forgets them in the reverse of the order in which
 * it met them. That order lets it live in a few arrays, with no object for an entry.
 */
final class ScopedOpTable {
  /** The timestamp for an op that reads no memory, so that writes do not keep it from merging. */
  static final int ANY_TIME = -1;

  /** The timestamp for an op that stands for no other. */
  private static final int NEVER = -2;

  /** The timestamp for an op that reads no memory, but merges only within its block. */
  static final int ANY_TIME_IN_BLOCK = -3;

  private static final int FIRST_CAPACITY = 32;

  private final boolean keepsReadsInBlock;
  private final List<Operation> ops = new ArrayList<>();
  private int[] hashes = new int[FIRST_CAPACITY];
  private int[] times = new int[FIRST_CAPACITY];
  // Each chain runs from the latest entry to the earliest. A link is an index plus one.
  private int[] chains = new int[FIRST_CAPACITY];
  private int[] earlier = new int[FIRST_CAPACITY];

  /** Takes whether a time says too little to merge the reads of different blocks. */
  ScopedOpTable(boolean keepsReadsInBlock) {
    this.keepsReadsInBlock = keepsReadsInBlock;
  }

  int size() {
    return ops.size();
  }

  /** Forgets the latest ops, until only this many are left. */
  void forgetSince(int size) {
    for (int i = ops.size() - 1; i >= size; i--) {
      chains[chainOf(hashes[i])] = earlier[i];
      ops.remove(i);
    }
  }

  /**
   * Returns a known op that can stand for this one, or else remembers this one and returns null.
   *
   * @param time for an op that reads, a number that changes with every write
   * @param firstVisible how many of the earliest ops lie beyond an isolated op
   * @param size how many ops it holds
   */
  @Nullable Operation findOrAdd(Operation op, int size, int time, int firstVisible) {
    int hash = (OpHashes.shallow(op) * 31 + size) * 31 + time;
    if (staysInBlock(time)) {
      hash = hash * 31 + Objects.hashCode(op.getBlock());
    }
    return findOrAdd(op, hash, size, time, firstVisible);
  }

  private @Nullable Operation findOrAdd(
      Operation op, int hash, int size, int time, int firstVisible) {
    boolean isFirstOfItsKind = true;
    for (int i = chains[chainOf(hash)] - 1; i >= firstVisible; i = earlier[i] - 1) {
      if (hashes[i] == hash) {
        if (matches(i, op, time)) {
          return ops.get(i);
        }
        isFirstOfItsKind = false;
      }
    }
    // To hash all that each op holds would be quadratic in a nest. So an op is looked into only if
    // it resembles another that is as large.
    if (size > 0 && !isFirstOfItsKind) {
      return findOrAdd(op, hash * 31 + OpHashes.deep(op), 0, time, firstVisible);
    }
    add(op, hash, time);
    return null;
  }

  /** Remembers an op that merges with none, so that {@link #holds} can tell that it has run. */
  void addByIdentity(Operation op) {
    add(op, op.hashCode(), NEVER);
  }

  boolean holds(Operation op, int firstVisible) {
    for (int i = chains[chainOf(op.hashCode())] - 1; i >= firstVisible; i = earlier[i] - 1) {
      if (ops.get(i).equals(op)) {
        return true;
      }
    }
    return false;
  }

  private boolean matches(int index, Operation op, int time) {
    return times[index] == time
        && (!staysInBlock(time) || Objects.equals(ops.get(index).getBlock(), op.getBlock()))
        && areEquivalent(ops.get(index), op);
  }

  private boolean staysInBlock(int time) {
    return time == ANY_TIME_IN_BLOCK || (keepsReadsInBlock && time != ANY_TIME);
  }

  private void add(Operation op, int hash, int time) {
    if (ops.size() == hashes.length) {
      grow();
    }
    hashes[ops.size()] = hash;
    times[ops.size()] = time;
    link(ops.size());
    ops.add(op);
  }

  private int chainOf(int hash) {
    return (hash ^ (hash >>> 16)) & (chains.length - 1);
  }

  private void link(int index) {
    int chain = chainOf(hashes[index]);
    earlier[index] = chains[chain];
    chains[chain] = index + 1;
  }

  private void grow() {
    int capacity = hashes.length * 2;
    hashes = Arrays.copyOf(hashes, capacity);
    times = Arrays.copyOf(times, capacity);
    chains = new int[capacity];
    earlier = new int[capacity];
    for (int i = 0; i < ops.size(); i++) {
      link(i);
    }
  }

  private static boolean areEquivalent(Operation a, Operation b) {
    if (a.getRegionCount() + b.getRegionCount() > 0) {
      return a.isEquivalentTo(b);
    }
    return a.getDefinition().equals(b.getDefinition())
        && a.hasSameConstants(b)
        && a.getResultTypes().equals(b.getResultTypes())
        && (a.getOperands().equals(b.getOperands())
            || (a.hasTrait(Commutative.class)
                && counted(a.getOperands()).equals(counted(b.getOperands()))));
  }

  private static Map<Value, Integer> counted(List<Value> values) {
    Map<Value, Integer> counts = new HashMap<>();
    for (Value value : values) {
      counts.put(value, counts.getOrDefault(value, 0) + 1);
    }
    return counts;
  }
}
