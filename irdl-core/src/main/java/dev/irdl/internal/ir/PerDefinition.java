package dev.irdl.internal.ir;

import dev.irdl.ir.Operation;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Something that is worked out once for each definition of an op, as a {@link ClassValue} is for
 * each class. Asking for it costs an array access, so a pass that puts the same questions to every
 * op can keep the answers here.
 *
 * <p>The definition holds the value for as long as it lives, so keep each instance in a static
 * field.
 *
 * @param <V> what is worked out. Its fields must be final, as threads share it with no lock.
 */
public abstract class PerDefinition<V> {
  private static final AtomicInteger SLOTS = new AtomicInteger();

  private final int slot = SLOTS.getAndIncrement();

  /** Creates one with no value yet. */
  protected PerDefinition() {}

  /**
   * Works out the value, from the definition and the class of an op. Threads that race may each
   * call it.
   */
  protected abstract V compute(Operation sample);

  /** Returns the value for an op's definition. */
  @SuppressWarnings("unchecked") // Only this instance writes to its slot.
  public final V get(Operation op) {
    @Nullable Object[] values = IrAccess.get().derived(op.getDefinition());
    Object value = slot < values.length ? values[slot] : null;
    return value != null ? (V) value : add(op);
  }

  private V add(Operation sample) {
    V value = compute(sample);
    @Nullable Object[] known = IrAccess.get().derived(sample.getDefinition());
    @Nullable Object[] values = Arrays.copyOf(known, Math.max(known.length, slot + 1));
    values[slot] = value;
    IrAccess.get().setDerived(sample.getDefinition(), values);
    return value;
  }
}
