package dev.irdl.ir;

import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;

/**
 * What a draft needs to know of a definition to infer what it was not given. Its fields are final,
 * so threads share it with no lock.
 */
final class BuilderPlan {
  final InferencePlan inference;

  /** The members that must have been set. */
  final Member[] required;

  /** The slot of the result if the op is an expression, and else -1. */
  final int expressionResult;

  BuilderPlan(Signature signature) {
    inference = InferencePlan.forBuilder(signature);
    List<Member> members = new ArrayList<>();
    for (Member member : signature.members()) {
      if (member.isSingle()
          && (member.kind() == MemberKind.OPERAND
              || member.kind() == MemberKind.SUCCESSOR
              || inference.asked().contains(member))) {
        members.add(member);
      }
    }
    required = members.toArray(new Member[0]);
    expressionResult =
        isExpression(signature) ? signature.members(MemberKind.RESULT).get(0).index() : -1;
  }

  /** Most ops that a compiler builds have one result, fixed operands, and properties at most. */
  private static boolean isExpression(Signature signature) {
    for (Member member : signature.members()) {
      boolean isTypedValue = member.kind().isTyped() && member.isSingle();
      if (!isTypedValue && (member.kind() != MemberKind.PROPERTY || member.isSizes())) {
        return false;
      }
    }
    return signature.members(MemberKind.RESULT).size() == 1;
  }
}
