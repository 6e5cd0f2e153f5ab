package dev.irdl.internal.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.MemberValues;
import org.jspecify.annotations.Nullable;

/** The members of an op that exists. */
public class StoredValues implements MemberValues {
  public final Operation op;

  public StoredValues(Operation op) {
    this.op = op;
  }

  @Override
  public final int count(Member member) {
    return op.getCount(member);
  }

  @Override
  public final Type type(Member member, int index) {
    int flat = op.getStart(member) + index;
    return (member.kind() == MemberKind.OPERAND ? op.getOperand(flat) : op.getResult(flat))
        .getType();
  }

  @Override
  public final @Nullable Attribute constant(Member member) {
    Attribute stored = op.getStored(member);
    return stored != null ? stored : member.defaultValue();
  }
}
