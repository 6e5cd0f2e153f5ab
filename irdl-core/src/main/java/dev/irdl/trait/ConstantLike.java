package dev.irdl.trait;

import dev.irdl.annotation.OpBase;
import dev.irdl.attribute.Attribute;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/** An op with no operands whose one result is a constant. It is pure. */
@OpBase(traits = Pure.class)
public interface ConstantLike extends OpInterface {
  /** Returns the constant. */
  Attribute constantValue();

  /**
   * Returns the constant of the op that defines a value, or null if that is not {@code
   * ConstantLike}.
   */
  static @Nullable Attribute valueOf(Value value) {
    Operation op = value.getDefiningOp();
    // Most ops have operands, and counting them is cheaper than asking for an interface.
    ConstantLike constant =
        op == null || op.getOperandCount() > 0 ? null : op.as(ConstantLike.class).orElse(null);
    return constant == null ? null : constant.constantValue();
  }
}
