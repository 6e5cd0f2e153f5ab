package dev.irdl.internal.verify;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.MemberValues;
import org.jspecify.annotations.Nullable;

/** An op while its members are checked, with the variables that they have bound so far. */
final class OpValues implements MemberValues {
  final Operation op;
  final Bindings bindings;

  OpValues(Operation op, Bindings bindings) {
    this.op = op;
    this.bindings = bindings;
    bindings.clear();
  }

  @Override
  public int count(Member member) {
    return op.getCount(member);
  }

  @Override
  public Type type(Member member, int index) {
    int flat = op.getStart(member) + index;
    return (member.kind() == MemberKind.OPERAND ? op.getOperand(flat) : op.getResult(flat))
        .getType();
  }

  @Override
  public @Nullable Attribute constant(Member member) {
    Attribute stored = op.getStored(member);
    return stored != null ? stored : member.defaultValue();
  }
}
