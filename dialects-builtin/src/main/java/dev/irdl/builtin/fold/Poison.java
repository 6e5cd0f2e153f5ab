package dev.irdl.builtin.fold;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import org.jspecify.annotations.Nullable;

/**
 * A constant that stands for no value at all, such as {@code #ub.poison}. What is computed from
 * poison is poison, and any value may take its place.
 *
 * <p>It makes its own op, so a dialect can fold to poison without depending on the one that defines
 * it.
 */
public interface Poison extends Attribute {
  /** Returns a detached constant op whose result is this poison, in a type. */
  Operation materialize(Type type);

  /** Returns the poison that a value is known to be, or null. */
  static @Nullable Poison match(Value value) {
    return ConstantLike.valueOf(value) instanceof Poison poison ? poison : null;
  }
}
