package dev.irdl.trait;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Trait;

/** The ops in this op's regions have no order, so a value may be used before it is defined. */
public final class GraphRegions implements Trait {
  /** Creates the trait. */
  public GraphRegions() {}

  @Override
  public void verify(Operation op, Verification check) {
    for (Region region : op.getRegions()) {
      check.require(
          region.getBlockCount() <= 1, "has graph regions, which can have one block at most");
    }
  }
}
