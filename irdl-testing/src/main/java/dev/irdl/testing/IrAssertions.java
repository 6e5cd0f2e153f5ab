package dev.irdl.testing;

import dev.irdl.ir.Operation;

/** The entry to assertions on IR. Its name differs from AssertJ's so that both can be imported. */
public final class IrAssertions {
  private IrAssertions() {}

  /** Starts assertions on an op and all that it holds. */
  public static OperationAssert assertThatOp(Operation op) {
    return new OperationAssert(op);
  }
}
