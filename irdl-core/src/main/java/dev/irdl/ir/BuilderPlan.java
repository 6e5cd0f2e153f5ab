package dev.irdl.ir;

import dev.irdl.signature.InferencePlan;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.Signature;
import java.util.ArrayList;
import java.util.List;

/**
 * What a draft needs to know of a definition. Its fields are final, so threads share it with no
 * lock.
 *
 * @param required the members that must have been set
 */
record BuilderPlan(InferencePlan inference, List<Member> required) {
  static BuilderPlan of(Signature signature) {
    InferencePlan inference = InferencePlan.forBuilder(signature);
    List<Member> required = new ArrayList<>();
    for (Member member : signature.members()) {
      if (member.isSingle()
          && (member.kind() == MemberKind.OPERAND
              || member.kind() == MemberKind.SUCCESSOR
              || inference.asked().contains(member))) {
        required.add(member);
      }
    }
    return new BuilderPlan(inference, required);
  }
}
