package dev.irdl.passes.dataflow;

/**
 * The facts that an analysis deals in, from those that claim much to the one that claims nothing.
 * Facts are immutable, and are compared with {@code equals}.
 *
 * <p>Every analysis ends, whatever its lattice. A fact that keeps growing in a loop or a recursion
 * is {@linkplain #widen widened}, and one that has changed 64 times becomes the {@link #top}.
 *
 * @param <T> the facts
 */
public interface Lattice<T> {
  /** Returns the fact that is always true. It stands wherever the IR says too little. */
  T top();

  /** Returns a fact that is true wherever either of two is. */
  T join(T a, T b);

  /**
   * Returns a fact that is true wherever {@code next} is, and nearer to the end of the growth that
   * led to it from {@code previous}. A lattice with long chains should override this, as one of
   * intervals does by dropping each bound that has moved.
   */
  default T widen(T previous, T next) {
    return next;
  }
}
