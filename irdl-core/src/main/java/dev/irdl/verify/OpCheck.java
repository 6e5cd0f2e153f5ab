package dev.irdl.verify;

/**
 * One check of an op by itself. A definition gets only those that can fail for it, and the JIT
 * compiles each kind apart, which takes far less time than it would as one method.
 */
abstract class OpCheck {
  /**
   * Checks an op that has passed the checks before this one.
   *
   * @throws IllegalArgumentException for a fault of that op, or a diagnostic for one of another
   */
  abstract void run(OpValues subject);

  static void runAll(OpCheck[] checks, OpValues subject) {
    for (OpCheck check : checks) {
      check.run(subject);
    }
  }
}
