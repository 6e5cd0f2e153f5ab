package dev.irdl.verify;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.verify.Rounds;
import dev.irdl.ir.Operation;
import java.util.List;

/**
 * Checks IR in two rounds. The first checks each op alone:
 *
 * <ul>
 *   <li>it has the members that its definition declares, and they satisfy their constraints;
 *   <li>its blocks end with terminators, and its branches stay in their region and pass the right
 *       types.
 * </ul>
 *
 * <p>Only if all ops pass does the second round run, so its hooks can call any accessor of any op:
 *
 * <ul>
 *   <li>each op satisfies its traits and its {@code verify} hook;
 *   <li>each operand is defined on every path to its use, and not outside an isolated op;
 *   <li>each reference to a symbol finds what it needs.
 * </ul>
 *
 * <p>One fault often causes others, so at most one is reported for each isolated op.
 */
public final class Verifier {
  private Verifier() {}

  /**
   * Verifies an op and all that it holds.
   *
   * @throws DiagnosticException if anything is invalid
   */
  public static void verify(Operation op) {
    List<Diagnostic> faults = faultsOf(op);
    if (!faults.isEmpty()) {
      throw new DiagnosticException(faults);
    }
  }

  /**
   * Returns the faults of an op and all that it holds. The list is empty if they are valid.
   *
   * @throws DiagnosticException if a dialect's own code fails, with that failure as its cause
   */
  public static List<Diagnostic> faultsOf(Operation op) {
    return new Rounds(List.of()).faultsOf(op);
  }

  /**
   * Does as {@link #faultsOf(Operation)} does, and also lets the dialects of a context {@linkplain
   * Dialect.AttributeVerifier check their attributes} on any op.
   */
  public static List<Diagnostic> faultsOf(Operation op, Context context) {
    return new Rounds(context.dialects()).faultsOf(op);
  }
}
