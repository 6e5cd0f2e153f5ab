package dev.irdl.spi.signature;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AbsentAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** A function that derives the types of one member from other members. */
public final class Derivation {
  private final List<String> inputs;
  private final Function<Inputs, List<? extends Type>> function;

  /**
   * Creates a derivation. The function throws {@link IllegalArgumentException} where its inputs
   * have no answer, and is called only with inputs that satisfy their constraints.
   */
  public Derivation(List<String> inputs, Function<Inputs, List<? extends Type>> function) {
    this.inputs = List.copyOf(inputs);
    this.function = function;
  }

  /** Returns the names of the members that the function reads. */
  public List<String> inputs() {
    return inputs;
  }

  /** Calls the function on the members of one op. */
  public List<? extends Type> apply(Signature signature, MemberValues values) {
    try {
      return function.apply(new Inputs(signature, values));
    } catch (IllegalArgumentException noAnswer) {
      throw new InvalidIrException(String.valueOf(noAnswer.getMessage()), noAnswer);
    }
  }

  /** The members of one op, by name and with their Java types. */
  public static final class Inputs {
    private final Signature signature;
    private final MemberValues values;

    private Inputs(Signature signature, MemberValues values) {
      this.signature = signature;
      this.values = values;
    }

    /** Returns the type of a single operand or result. */
    public <T extends Type> T type(String name, Class<T> kind) {
      return narrow(signature.member(name), 0, kind);
    }

    /** Returns the type of an optional operand or result. */
    public <T extends Type> Optional<T> optionalType(String name, Class<T> kind) {
      return values.count(signature.member(name)) == 0
          ? Optional.empty()
          : Optional.of(type(name, kind));
    }

    /** Returns the types of a variadic operand or result. */
    public <T extends Type> List<T> types(String name, Class<T> kind) {
      Member member = signature.member(name);
      List<T> types = new ArrayList<>(values.count(member));
      for (int i = 0; i < values.count(member); i++) {
        types.add(narrow(member, i, kind));
      }
      return types;
    }

    /** Returns the attribute of a constant member, or {@link AbsentAttr}. */
    public Attribute constant(String name) {
      return Objects.requireNonNullElse(values.constant(signature.member(name)), AbsentAttr.VALUE);
    }

    private <T extends Type> T narrow(Member member, int index, Class<T> kind) {
      Type type = values.type(member, index);
      if (!kind.isInstance(type)) {
        Constraint.base(kind).verify(member.toString(), type, new Bindings());
      }
      return kind.cast(type);
    }
  }
}
