package dev.irdl.internal.verify;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import java.util.List;

/** Runs the verifier's rounds. Threads may share it. */
public final class Rounds {

  private final DialectAttributes dialectAttributes;

  /** Creates a verifier that lets some dialects check their attributes. */
  public Rounds(List<Dialect> dialects) {
    dialectAttributes = new DialectAttributes(dialects);
  }

  /** Returns the faults of an op and all that it holds. */
  public List<Diagnostic> faultsOf(Operation op) {
    List<Diagnostic> faults = new LocalRound(op).faults();
    return faults.isEmpty() ? new InPlaceRound(op, dialectAttributes).faults() : faults;
  }

  /**
   * Returns the faults that an op can have although each op directly inside it has been verified by
   * itself: those that its own hooks find, and references to symbols that do not find what they
   * need.
   */
  public List<Diagnostic> symbolFaultsOf(Operation op) {
    return new SymbolRound(op).faults();
  }
}
