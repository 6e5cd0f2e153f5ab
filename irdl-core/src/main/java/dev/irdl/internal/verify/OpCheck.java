package dev.irdl.internal.verify;

import dev.irdl.attribute.InvalidIrException;

/** One check of an op against its definition. */
abstract class OpCheck {
  /**
   * Checks an op that has passed the checks before this one.
   *
   * @throws InvalidIrException for a fault of that op, or a diagnostic for one of another
   */
  abstract void run(OpValues subject);
}
