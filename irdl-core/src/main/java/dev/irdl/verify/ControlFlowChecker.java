package dev.irdl.verify;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.signature.Arity;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.Signature;
import dev.irdl.trait.NoTerminator;
import java.util.List;
import java.util.Objects;

/**
 * Checks that blocks end properly, and that branches stay in their region and pass what is
 * expected.
 */
final class ControlFlowChecker {
  private ControlFlowChecker() {}

  static void check(Operation op) {
    if (op.getSuccessorCount() > 0) {
      checkBranch(op);
    }
    for (int i = 0; i < op.getRegionCount(); i++) {
      Region region = op.getRegion(i);
      boolean needsTerminator =
          region.getBlockCount() > 1 || !op.getDefinition().mightHaveTrait(NoTerminator.class);
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        Operation last = block.getLast();
        if (block.isEntry() && block.hasPredecessors()) {
          throw block
              .getIncomingEdges()
              .get(0)
              .getOwner()
              .error("cannot branch to the entry block of a region");
        }
        if (needsTerminator && last == null) {
          throw op.error("has an empty block, but every block must end with a terminator");
        }
        if (needsTerminator
            && last != null
            && !last.getDefinition().mightHaveTrait(Terminator.class)) {
          throw last.error("ends a block, but is not a terminator");
        }
      }
    }
  }

  private static void checkBranch(Operation op) {
    if (op.getNext() != null) {
      throw op.error("has successors, so it must be the last op in its block");
    }
    Signature signature = op.getDefinition().signature();
    for (Member member : signature.members(MemberKind.SUCCESSOR)) {
      String forwarded = member.companion();
      if (forwarded != null && signature.member(forwarded).arity() == Arity.NESTED) {
        int groups = op.getOperandGroups(forwarded).size();
        if (groups != op.getCount(member)) {
          throw op.error(
              "has "
                  + op.getCount(member)
                  + " blocks in "
                  + member
                  + ", but "
                  + groups
                  + " groups of operands for them");
        }
      }
    }
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      Block target = op.getSuccessor(i);
      if (op.getBlock() != null && !Objects.equals(target.getRegion(), op.getParentRegion())) {
        throw op.error("branches to a block of another region");
      }
      List<Value> passed = op.getEdge(i).getOperands().orElse(null);
      if (passed != null && !Value.typesOf(passed).equals(target.getArgumentTypes())) {
        throw op.error(
            "passes "
                + Value.typesOf(passed)
                + " to successor #"
                + i
                + ", which takes "
                + target.getArgumentTypes());
      }
    }
  }
}
