package dev.irdl.ir;

import dev.irdl.attribute.StringAttr;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A signature as the making of an op reads it: in arrays, which cost no call to go through. */
final class MemberTable {
  final int count;
  final Member[] operands;
  final Member[] results;

  final Member[] regions;
  final Member[] properties;
  final Member[] attributes;
  final Member[] sizes;
  final Member[] successors;

  /** For each successor member, the operands that it forwards, if it says. */
  final @Nullable Member[] forwarded;

  

  /** The lists in which more than one member can vary in size. */
  final Layout[] divided;

  MemberTable(Signature signature) {
    count = signature.members().size();
    operands = of(signature, MemberKind.OPERAND);
    results = of(signature, MemberKind.RESULT);
    regions = of(signature, MemberKind.REGION);
    properties = of(signature, MemberKind.PROPERTY);
    attributes = of(signature, MemberKind.ATTRIBUTE);
    List<Member> stored = new ArrayList<>();
    for (Member constant : signature.constants()) {
      if (constant.isSizes()) {
        stored.add(constant);
      }
    }
    sizes = stored.toArray(new Member[0]);
    successors = of(signature, MemberKind.SUCCESSOR);
    forwarded = new Member[successors.length];
    for (Member successor : successors) {
      String operands = successor.companion();
      forwarded[successor.position()] = operands == null ? null : signature.member(operands);
    }
        MemberKind[] kinds = {
      MemberKind.OPERAND, MemberKind.RESULT, MemberKind.REGION, MemberKind.SUCCESSOR
    };

    List<Layout> layouts = new ArrayList<>();
    for (MemberKind kind : kinds) {
      if (signature.layout(kind).variableCount() > 1) {
        layouts.add(signature.layout(kind));
      }
    }
    divided = layouts.toArray(new Layout[0]);
  }



  private static Member[] of(Signature signature, MemberKind kind) {
    return signature.members(kind).toArray(new Member[0]);
  }
}
