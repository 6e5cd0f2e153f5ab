package dev.irdl.internal.verify;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A branch ends its block, stays in its region and passes what its successors take. */
final class BranchCheck {
  /** Successors that each take one group of a list of lists, and the name of that list. */
  private record Grouped(Member successors, String operands) {}

  private final Grouped[] grouped;

  BranchCheck(Signature signature) {
    List<Grouped> found = new ArrayList<>();
    for (Member member : signature.members(MemberKind.SUCCESSOR)) {
      String forwarded = member.companion();
      if (forwarded != null && signature.member(forwarded).arity() == Arity.NESTED) {
        found.add(new Grouped(member, forwarded));
      }
    }
    grouped = found.toArray(new Grouped[0]);
  }

  void run(Operation op) {
    if (op.getNext() != null) {
      throw op.error("has successors, so it must be the last op in its block");
    }
    for (Grouped each : grouped) {
      requireGroupForEach(each.successors(), op.getOperandGroups(each.operands()).size(), op);
    }
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      checkEdge(op, i);
    }
  }

  private static void requireGroupForEach(Member successors, int groups, Operation op) {
    if (groups != op.getCount(successors)) {
      throw op.error(
          "has "
              + op.getCount(successors)
              + " blocks in "
              + successors
              + ", but "
              + groups
              + " groups of operands for them");
    }
  }

  private static void checkEdge(Operation op, int index) {
    Block target = op.getSuccessor(index);
    if (op.getBlock() != null && !Objects.equals(target.getRegion(), op.getParentRegion())) {
      throw op.error("branches to a block of another region");
    }
    List<Value> passed = op.getEdge(index).getOperands().orElse(null);
    if (passed != null && !target.hasArgumentTypes(Value.typesOf(passed))) {
      throw op.error(
          "passes "
              + Value.typesOf(passed)
              + " to successor #"
              + index
              + ", which takes "
              + target.getArgumentTypes());
    }
  }
}
