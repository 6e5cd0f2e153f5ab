package dev.irdl.passes.dataflow;

import dev.irdl.ir.Value;
import java.util.List;

/**
 * One op's step in a sparse analysis, from the facts of its inputs to those of its outputs.
 *
 * <p>Forwards, the inputs are the op's operands. The outputs are its results, and any arguments of
 * its regions that it makes itself, such as a loop's counter. Backwards, the two change places.
 * Values that the op only passes on, as a branch does, are neither: the solver follows those.
 *
 * @param <T> the facts
 */
public interface Transfer<T> {
  /** Returns the fact of an input. For any other value it is the {@linkplain Lattice#top top}. */
  T get(Value input);

  /** Returns the outputs. */
  List<Value> outputs();

  /**
   * Gives an output its fact, and ignores any other value. An output that is given none gets the
   * {@linkplain Lattice#top top}, and one that is given several gets their join.
   */
  void set(Value output, T fact);
}
