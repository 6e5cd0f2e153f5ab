package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something for each shape of op. Two ops have the same shape if they have no regions or
 * successors, and differ only in where they are and in which values they use: their definition,
 * constants, operand types and result types are the same.
 *
 * <p>IR repeats few shapes many times, so work that depends on the shape alone is best done once.
 * The cache is bounded and may forget. It holds on to ops, which must not change while it is in
 * use.
 *
 * @param <V> what is remembered
 */
@SuppressWarnings("ReferenceEquality") // Attributes are interned.
public final class ShapeCache<V> {
  private static final int MOST_ENTRIES = 1 << 14;

  private @Nullable Entry[] buckets = new Entry[32];
  private int size;

  private static final class Entry {
    final Operation op;
    final int hash;
    final Object value;
    @Nullable Entry next;

    Entry(Operation op, int hash, Object value) {
      this.op = op;
      this.hash = hash;
      this.value = value;
    }
  }

  /** Creates an empty cache. */
  public ShapeCache() {}

  /** Returns whether an op has neither regions nor successors, and so can be cached. */
  public static boolean accepts(Operation op) {
    return op.extras.regions.length + op.extras.edges.length == 0;
  }

  /** Returns what was remembered for an op of this shape, or null. */
  @SuppressWarnings("unchecked") // Only put stores values.
  public @Nullable V get(Operation op) {
    if (!accepts(op)) {
      return null;
    }
    int hash = hash(op);
    for (Entry entry = buckets[hash & (buckets.length - 1)]; entry != null; entry = entry.next) {
      if (entry.hash == hash && haveSameShape(entry.op, op)) {
        return (V) entry.value;
      }
    }
    return null;
  }

  /** Remembers a value for an op's shape, if the op is one that this cache {@link #accepts}. */
  public void put(Operation op, V value) {
    if (!accepts(op)) {
      return;
    }
    if (size == MOST_ENTRIES) {
      Arrays.fill(buckets, null);
      size = 0;
    } else if (2 * size == buckets.length) {
      grow();
    }
    link(new Entry(op, hash(op), value));
    size++;
  }

  private void grow() {
    @Nullable Entry[] old = buckets;
    buckets = new Entry[2 * old.length];
    for (Entry entry : old) {
      while (entry != null) {
        Entry next = entry.next;
        link(entry);
        entry = next;
      }
    }
  }

  private void link(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private static int hash(Operation op) {
    int hash = op.getName().hashCode();
    if (op.properties != op.getDefinition().defaultProperties) {
      for (Attribute property : op.properties) {
        hash = mix(hash, property);
      }
    }
    if (op.firstResult != null) {
      hash = mix(hash, op.firstResult.getType());
    }
    if (op.firstOperand != null) {
      hash = mix(hash, op.firstOperand.get().getType());
    }
    if (op.secondOperand != null) {
      hash = mix(hash, op.secondOperand.get().getType());
    }
    return op.extras == Extras.NONE ? hash : hashExtras(hash, op.extras);
  }

  private static int hashExtras(int start, Extras extras) {
    int hash = mix(start, extras.attributes);
    for (Use operand : extras.laterOperands) {
      hash = mix(hash, operand.get().getType());
    }
    for (Value result : extras.laterResults) {
      hash = mix(hash, result.getType());
    }
    return hash;
  }

  private static int mix(int hash, @Nullable Attribute part) {
    return 31 * hash + System.identityHashCode(part);
  }

  private static boolean haveSameShape(Operation a, Operation b) {
    return a.getDefinition().equals(b.getDefinition())
        && (a.properties == b.properties || Arrays.equals(a.properties, b.properties))
        && typeOf(a.firstResult) == typeOf(b.firstResult)
        && typeOf(a.firstOperand) == typeOf(b.firstOperand)
        && typeOf(a.secondOperand) == typeOf(b.secondOperand)
        && (a.extras == b.extras || haveSameShape(a.extras, b.extras));
  }

  private static boolean haveSameShape(Extras a, Extras b) {
    boolean same =
        a.attributes == b.attributes
            && a.laterOperands.length == b.laterOperands.length
            && a.laterResults.length == b.laterResults.length;
    for (int i = 0; same && i < a.laterOperands.length; i++) {
      same = typeOf(a.laterOperands[i]) == typeOf(b.laterOperands[i]);
    }
    for (int i = 0; same && i < a.laterResults.length; i++) {
      same = typeOf(a.laterResults[i]) == typeOf(b.laterResults[i]);
    }
    return same;
  }

  private static @Nullable Type typeOf(@Nullable Use operand) {
    return operand == null ? null : operand.get().getType();
  }

  private static @Nullable Type typeOf(@Nullable OpResult result) {
    return result == null ? null : result.getType();
  }
}
