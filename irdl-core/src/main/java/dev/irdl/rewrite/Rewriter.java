package dev.irdl.rewrite;

import dev.irdl.builder.IrBuilder;
import java.util.List;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** A builder that also replaces and erases ops, and so lets a driver see every change. */
public class Rewriter extends IrBuilder {
  /** Creates a rewriter with no insertion point. */
  public Rewriter() {}

  /** Replaces each result of an op with a value, and erases the op. */
  public void replace(Operation op, List<? extends Value> replacements) {
    op.replaceAllUsesWith(replacements);
    erase(op);
  }

  /** Erases an op whose results have no uses. */
  public void erase(Operation op) { op.erase(); }
}
