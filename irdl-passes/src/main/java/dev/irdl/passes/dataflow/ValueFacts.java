package dev.irdl.passes.dataflow;

import dev.irdl.ir.Value;
import java.util.Optional;

/**
 * What a sparse analysis has found. It holds until the IR changes.
 *
 * @param <T> the facts
 */
public interface ValueFacts<T> {
  /**
   * Returns the fact of a value, or nothing if a forward analysis shows that it is never computed.
   * A value from outside the analysed op has the {@linkplain Lattice#top top}.
   */
  Optional<T> of(Value value);
}
