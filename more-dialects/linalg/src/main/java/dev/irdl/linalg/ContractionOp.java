package dev.irdl.linalg;

import dev.irdl.attribute.Verification;
import dev.irdl.linalg.internal.Contractions;

/** A named op that adds the products of the elements of two inputs to an output. */
public abstract class ContractionOp extends FormulaOp {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    Contractions.verify(this, check);
  }
}
