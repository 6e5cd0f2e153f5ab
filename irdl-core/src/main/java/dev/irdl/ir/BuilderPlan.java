package dev.irdl.ir;

import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a draft needs to know of a definition to infer what it was not given. Its fields are final,
 * so threads share it with no lock.
 */
final class BuilderPlan {
  final InferencePlan inference;

  /** The members that must have been set. */
  final Member[] required;

  /** Null unless the op is an expression. */
  final @Nullable ExpressionMaker expression;

  BuilderPlan(OpDefinition definition) {
    Signature signature = definition.signature();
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
    List<Member> arguments = inference.expressionArguments().orElse(null);
    expression = arguments == null ? null : new ExpressionMaker(definition, inference, arguments);
  }
}
