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

  /** Returns the attribute of the {@code ConstantLike} op that defines a value, if one does. */
  public static Optional<Attribute> constant(Value value) {
    return Optional.ofNullable(ConstantLike.valueOf(value));
  }

  /** Returns the {@linkplain #constant(Value) constant} of a value, if it is of a class. */
  public static <A> Optional<A> constant(Value value, Class<A> kind) {
    Attribute constant = ConstantLike.valueOf(value);
    return kind.isInstance(constant) ? Optional.of(kind.cast(constant)) : Optional.empty();
  }

  /**
   * Returns the number in a scalar integer constant, if it fits a {@code long}. A signless integer
   * is read as signed, except for an {@code i1}: {@code true} is 1.
   */
  public static OptionalLong integer(Value value) {
    if (!(ConstantLike.valueOf(value) instanceof IntegerAttr number) || !number.fitsLong()) {
      return OptionalLong.empty();
    }
    return OptionalLong.of(number.equals(IntegerAttr.TRUE) ? 1 : number.longValue());
  }
}
