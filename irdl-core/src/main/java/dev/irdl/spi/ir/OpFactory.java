package dev.irdl.spi.ir;

import dev.irdl.ir.Operation;

/**
 * Makes instances of an op's class. Generated classes implement it themselves, since a constructor
 * reference for each op would take a tenth of a dialect's compile time, and be linked at start-up.
 */
public interface OpFactory {
  /** Returns a new op with no parts, for its definition to fill. */
  Operation instantiateOp();
}
