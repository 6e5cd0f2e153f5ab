package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.LiveValues;

/**
 * Finds the values that matter: those that can affect an effect, a branch, or what a function gives
 * to unknown callers. A value that has uses can still be dead, as a counter is that only feeds its
 * own next value, or an argument that a private function ignores.
 */
public final class Liveness {
  private final ValueFacts<Boolean> facts;

  private Liveness(ValueFacts<Boolean> facts) {
    this.facts = facts;
  }

  /** Analyses all that an op holds. */
  public static Liveness of(Operation root) {
    return new Liveness(new LiveValues().solve(root));
  }

  /** Returns whether a value may matter. */
  public boolean isLive(Value value) {
    return facts.of(value).orElseThrow();
  }
}
