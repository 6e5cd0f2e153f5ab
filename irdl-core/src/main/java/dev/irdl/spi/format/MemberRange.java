package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a step of an op's format covers: one member, or all members of a kind if that is null. */
record MemberRange(MemberKind kind, @Nullable Member member) {
  static MemberRange of(Member member) {
    return new MemberRange(member.kind(), member);
  }

  Arity arity() {
    return member == null ? Arity.VARIADIC : member.arity();
  }

  /** Returns the definition whose name a format leaves out of this span's type, if there is one. */
  @Nullable AttrDefinition strippedDefinition() {
    return member != null && (member.isSingle() || member.arity() == Arity.OPTIONAL)
        ? Inference.definitionOf(member.constraint()).orElse(null)
        : null;
  }

  int start(Operation op) {
    return member == null ? 0 : op.getStart(member);
  }

  int count(Operation op) {
    if (member != null) {
      return op.getCount(member);
    }
    return switch (kind) {
      case OPERAND -> op.getOperandCount();
      case RESULT -> op.getResultCount();
      case REGION -> op.getRegionCount();
      default -> op.getSuccessorCount();
    };
  }

  /** Returns whether there is anything to write. A region with no blocks counts as nothing. */
  boolean isPresent(Operation op) {
    if (member != null && member.arity() == Arity.NESTED) {
      return !op.getOperandGroups(member.name()).isEmpty();
    }
    return (kind == MemberKind.REGION && arity() == Arity.SINGLE)
        ? !op.getRegion(start(op)).isEmpty()
        : count(op) > 0;
  }

  Type type(Operation op, int flatIndex) {
    return (kind == MemberKind.OPERAND ? op.getOperand(flatIndex) : op.getResult(flatIndex))
        .getType();
  }

  List<Type> types(Operation op) {
    Type[] types = new Type[count(op)];
    for (int i = 0, start = start(op); i < types.length; i++) {
      types[i] = type(op, start + i);
    }
    return List.of(types);
  }

  List<List<Value>> groups(Operation op) {
    return op.getOperandGroups(requireNonNull(member).name());
  }
}
