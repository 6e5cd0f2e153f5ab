package dev.irdl.internal.verify;

import dev.irdl.constraint.Bindings;
import dev.irdl.ir.Operation;

/**
 * Runs the verifier's first round on an op that has just been parsed, while the op is still in the
 * processor's cache. It only marks the ops that pass, and leaves reporting to the verifier.
 */
public final class EarlyChecks {
  private final Bindings bindings = new Bindings();
  private boolean hasMetFault;

  /** Marks an op without regions as verified, if it is valid by itself. */
  public void check(Operation op) {
    try {
      if (!hasMetFault) {
        LocalRound.checkAndMark(op, bindings);
      }
    } catch (RuntimeException fault) {
      hasMetFault = true;
    }
  }
}
