package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import java.util.Optional;

/**
 * What a dense analysis has found. It holds until the IR changes. A point has no state if a forward
 * analysis shows that it is never reached, and the {@linkplain Lattice#top top} if it lies outside
 * the analysed op.
 *
 * @param <S> the states
 */
public interface ProgramStates<S> {
  /** Returns the state just before an op runs. */
  Optional<S> before(Operation op);

  /** Returns the state just after an op has run, with its regions or its callee. */
  Optional<S> after(Operation op);
}
