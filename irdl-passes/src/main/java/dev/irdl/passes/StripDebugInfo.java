package dev.irdl.passes;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.pass.Pass;

/**
 * The {@code strip-debuginfo} pass: makes the location of every op and block argument unknown.
 * Locations that are attributes stay.
 */
public final class StripDebugInfo implements Pass {
  /** Creates the pass. */
  public StripDebugInfo() {}

  @Override
  public String name() {
    return "strip-debuginfo";
  }

  @Override
  public String description() {
    return "Make the location of every op and block argument unknown";
  }

  @Override
  public void run(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      op.setLocation(Location.unknown());
      for (Region region : op.getRegions()) {
        for (Block block : region) {
          for (int i = 0; i < block.getArgumentCount(); i++) {
            block.getArgument(i).setLocation(Location.unknown());
          }
        }
      }
    }
  }
}
