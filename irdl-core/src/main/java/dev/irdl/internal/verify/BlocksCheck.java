package dev.irdl.internal.verify;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.trait.NoTerminator;

/** The blocks that an op holds end properly, and no branch leads to an entry block. */
final class BlocksCheck extends OpCheck {
  private final boolean soleBlockNeedsTerminator;

  BlocksCheck(OpDefinition definition) {
    this.soleBlockNeedsTerminator = !definition.mightHaveTrait(NoTerminator.class);
  }

  @Override
  void run(OpValues subject) {
    Operation op = subject.op;
    for (int i = 0; i < op.getRegionCount(); i++) {
      Region region = op.getRegion(i);
      Block entry = region.getFirst();
      if (entry != null && entry.hasPredecessors()) {
        throw entry
            .getIncomingEdges()
            .get(0)
            .getOwner()
            .error("cannot branch to the entry block of a region");
      }
      if (soleBlockNeedsTerminator || region.getBlockCount() > 1) {
        requireTerminators(op, region);
      }
    }
  }

  private static void requireTerminators(Operation op, Region region) {
    for (Block block = region.getFirst(); block != null; block = block.getNext()) {
      Operation last = block.getLast();
      if (last == null) {
        throw op.error("has an empty block, but every block must end with a terminator");
      }
      if (!last.getDefinition().mightHaveTrait(Terminator.class)) {
        throw last.error("ends a block, but is not a terminator");
      }
    }
  }
}
