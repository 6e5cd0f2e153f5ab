package dev.irdl.passes;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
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
final class KnownOps {
  /** The time of an op whose results do not depend on memory. */
  static final int ANY_TIME = -1;

  private static final int FIRST_CAPACITY = 32;

  private final List<Operation> ops = new ArrayList<>();
  private int[] hashes = new int[FIRST_CAPACITY];
  private int[] times = new int[FIRST_CAPACITY];
  // Each chain runs from the latest entry to the earliest. A link is an index plus one.
  private int[] chains = new int[FIRST_CAPACITY];
  private int[] earlier = new int[FIRST_CAPACITY];

  int size() {
    return ops.size();
  }

  /** Goes back to an earlier size. */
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
   */
  @Nullable Operation findOrAdd(Operation op, int time, int firstVisible) {
    int hash = hash(op) + time;
    for (int i = chains[chainOf(hash)] - 1; i >= firstVisible; i = earlier[i] - 1) {
      if (hashes[i] == hash
          && times[i] == time
          && (time == ANY_TIME || Objects.equals(ops.get(i).getBlock(), op.getBlock()))
          && areEquivalent(ops.get(i), op)) {
        return ops.get(i);
      }
    }
    if (ops.size() == hashes.length) {
      grow();
    }
    hashes[ops.size()] = hash;
    times[ops.size()] = time;
    link(ops.size());
    ops.add(op);
    return null;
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

  private static int hash(Operation op) {
    int hash = hashAlone(op, null);
    // One level of the regions tells apart most of the ops that branch on one condition.
    for (int i = 0; i < op.getRegionCount(); i++) {
      Block block = op.getRegion(i).getFirst();
      for (Operation inner = block == null ? null : block.getFirst();
          inner != null;
          inner = inner.getNext()) {
        hash = hash * 31 + hashAlone(inner, block);
      }
    }
    return hash;
  }

  /** Leaves out the operands from a block that an equivalent op has its own copy of. */
  private static int hashAlone(Operation op, @Nullable Block local) {
    int hash = op.getDefinition().hashCode() * 31 + op.getAttributes().hashCode();
    List<Member> properties = op.getDefinition().signature().members(MemberKind.PROPERTY);
    for (int i = 0; i < properties.size(); i++) {
      hash = hash * 31 + Objects.hashCode(op.getStored(properties.get(i)));
    }
    for (int i = 0; i < op.getResultCount(); i++) {
      hash = hash * 31 + op.getResult(i).getType().hashCode();
    }
    int weight = op.hasTrait(Commutative.class) ? 1 : 31;
    int operands = 0;
    for (int i = 0; i < op.getOperandCount(); i++) {
      Value operand = op.getOperand(i);
      if (local == null || !local.equals(operand.getBlock())) {
        // Hashes of values that were made in a row are evenly spaced, so plain sums would collide.
        operands =
            operands * weight + (operand.hashCode() ^ (operand.hashCode() >>> 15)) * 0x2C1B3C6D;
      }
    }
    return hash * 31 + operands;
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
