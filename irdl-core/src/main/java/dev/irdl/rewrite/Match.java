package dev.irdl.rewrite;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Questions that folds and patterns ask about a value. For its op, see {@link
 * Value#getDefiningOp(Class)}.
 */
public final class Match {
  private Match() {}

  /** Returns the constant that a value is. */
  public static Optional<Attribute> constant(Value value) {
    return Optional.ofNullable(ConstantLike.valueOf(value));
  }

  /** Returns the constant that a value is, if it is of a class. */
  public static <A> Optional<A> constant(Value value, Class<A> kind) {
    Attribute constant = ConstantLike.valueOf(value);
    return kind.isInstance(constant) ? Optional.of(kind.cast(constant)) : Optional.empty();
  }

  /**
   * Returns the integer that a value is, if it is a scalar constant that fits a {@code long}. A
   * signless one is read as signed, but for an {@code i1}: {@code true} is 1.
   */
  public static OptionalLong integer(Value value) {
    if (!(ConstantLike.valueOf(value) instanceof IntegerAttr number) || !number.fitsLong()) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(number.equals(IntegerAttr.TRUE) ? 1 : number.longValue());
  }
}
