package dev.irdl.spi.signature;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the members of one op hold, as far as constraints and inference look at them. */
public interface MemberValues {
  /** Returns how many values an operand or a result holds. */
  int count(Member member);

  /** Returns the type of one of them. */
  Type type(Member member, int index);

  /** Returns the attribute of a constant member, or its default, or null if it has neither. */
  @Nullable Attribute constant(Member member);

  /** Returns the types of all values of an operand or a result. */
  default List<Type> types(Member member) {
    Type[] types = new Type[count(member)];
    for (int i = 0; i < types.length; i++) {
      types[i] = type(member, i);
    }
    return List.of(types);
  }

  /**
   * Checks an operand, a result or a constant against its constraint.
   *
   * @throws InvalidIrException that names the member, what was expected and what was found
   */
  default void check(Member member, Bindings bindings) {
    Constraint constraint = member.constraint();
    if (member.kind().isConstant()) {
      Attribute value = constant(member);
      if (value == null && member.isSingle()) {
        throw new InvalidIrException(member + " is missing");
      }
      if (value != null && !bindings.tryMatch(constraint, value)) {
        constraint.verify(member.toString(), value, bindings);
      }
      return;
    }
    for (int i = 0, count = count(member); i < count; i++) {
      Type type = type(member, i);
      if (!bindings.tryMatch(constraint, type)) {
        constraint.verify(count == 1 ? member.toString() : member + " #" + i, type, bindings);
      }
    }
  }
}
