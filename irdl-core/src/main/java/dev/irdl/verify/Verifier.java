package dev.irdl.verify;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.ShapeCache;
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
    return faultsOf(op, new ShapeCache<>());
  }

  /**
   * Returns the faults of one of many small ops.
   *
   * @param validShapes a cache that starts empty, and that only these calls fill
   */
  public static List<Diagnostic> faultsOf(Operation op, ShapeCache<Boolean> validShapes) {
    List<Diagnostic> faults = new AloneRound(op, validShapes).faults();
    return faults.isEmpty() ? new InPlaceRound(op).faults() : faults;
  }

  /**
   * Returns the faults that an op can have although each op directly inside it has been verified by
   * itself: those that its own hooks find, and references to symbols that do not find what they
   * need.
   */
  public static List<Diagnostic> symbolFaultsOf(Operation op) {
    return new SymbolRound(op).faults();
  }
}
