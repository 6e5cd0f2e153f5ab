package dev.irdl.trait;

import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * Something that an op does to memory or to other state.
 *
 * @param kind what it does
 * @param target the buffer that it does it to, or null for state that has no value
 */
public record Effect(Kind kind, @Nullable Value target) {
  /** What an op can do. */
  public enum Kind {
    /** It reads. */
    READ,
    /** It writes. */
    WRITE,
    /** It makes a new buffer. */
    ALLOCATE,
    /** It ends a buffer's life. */
    FREE,
    /** It may end the function with an exception or a trap, as a failed check does. */
    THROW
  }

  /** Returns the effect of reading a buffer. */
  public static Effect read(Value target) {
    return new Effect(Kind.READ, target);
  }

  /** Returns the effect of writing a buffer. */
  public static Effect write(Value target) {
    return new Effect(Kind.WRITE, target);
  }

  /** Returns the effect of making a buffer. */
  public static Effect allocate(Value target) {
    return new Effect(Kind.ALLOCATE, target);
  }

  /** Returns the effect of freeing a buffer. */
  public static Effect free(Value target) {
    return new Effect(Kind.FREE, target);
  }

  /**
   * Returns the effect of a check that may fail, such as one for null or of an index. Whether it
   * fails must depend only on the op's operands, and on what else it states that it reads. The op
   * is never erased or speculated, but it changes nothing, so a repeat of it is redundant.
   */
  public static Effect mayThrow() {
    return new Effect(Kind.THROW, null);
  }

  /**
   * The buffers that an op with this trait allocates take no room on the stack. Without it, an
   * {@link #allocate} may last until the nearest {@link AllocationScope} or function is left.
   */
  public static final class AllocatesOnHeap implements Trait {
    /** Creates the trait. */
    public AllocatesOnHeap() {}
  }
}
