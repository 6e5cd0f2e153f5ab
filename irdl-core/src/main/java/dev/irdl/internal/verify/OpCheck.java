package dev.irdl.internal.verify;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.constraint.Bindings;
import dev.irdl.ir.Operation;

/** One check of an op against its definition. */
abstract class OpCheck {
  /**
   * Checks an op that has passed the checks before this one.
   *
   * @throws InvalidIrException for a fault of that op, or a diagnostic for one of another
   */
  abstract void run(OpValues subject);

  static void runAll(OpCheck[] checks, Operation op, Bindings bindings) {
    OpValues subject = new OpValues(op, bindings);
    for (OpCheck check : checks) {
      check.run(subject);
    }
  }
}
