package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes a branch pass more values to its successors. */
final class BranchOperands {
  private BranchOperands() {}

  /** Returns whether each successor of a branch that is a given block has a list that can grow. */
  static boolean canGrow(Operation branch, Block target) {
    Signature signature = branch.getDefinition().signature();
    Layout operands = signature.layout(MemberKind.OPERAND);
    List<Member> successors = signature.members(MemberKind.SUCCESSOR);
    if (successors.isEmpty() || (operands.sizes() == null && operands.variableCount() > 1)) {
      return false;
    }
    for (Member successor : successors) {
      if (!hasOwnList(successor, signature)
          && branch.getSuccessors(successor.name()).contains(target)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasOwnList(Member successor, Signature signature) {
    String list = successor.companion();
    if (list == null) {
      return false;
    }
    for (Member other : signature.members(MemberKind.SUCCESSOR)) {
      if (!other.equals(successor) && list.equals(other.companion())) {
        return false;
      }
    }
    return signature.member(list).arity()
        == (successor.arity() == Arity.VARIADIC ? Arity.NESTED : Arity.VARIADIC);
  }

  /** Appends values for some successors. A list of lists is set just once, however many change. */
  static void append(Operation branch, Map<Block, List<Value>> added) {
    Signature signature = branch.getDefinition().signature();
    for (Member successor : signature.members(MemberKind.SUCCESSOR)) {
      int start = branch.getStart(successor);
      List<Block> targets = branch.getSuccessors(successor.name());
      if (targets.stream().noneMatch(added::containsKey)) {
        continue;
      }
      List<List<Value>> groups = new ArrayList<>();
      for (int i = 0; i < targets.size(); i++) {
        List<Value> group = new ArrayList<>(branch.getEdge(start + i).getOperands().orElseThrow());
        group.addAll(added.getOrDefault(targets.get(i), List.of()));
        groups.add(group);
      }
      if (successor.arity() == Arity.VARIADIC) {
        branch.setOperandGroups(requireNonNull(successor.companion()), groups);
      } else {
        branch.getEdge(start).setOperands(groups.get(0));
      }
    }
  }
}
