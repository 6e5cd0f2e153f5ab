package dev.irdl.index;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.NoMemoryEffect;
import org.jspecify.annotations.Nullable;

/** An op that makes an index of two others. */
@OpBase(traits = NoMemoryEffect.class, format = "$lhs `,` $rhs attr-dict")
public abstract class BinaryOp extends Operation implements Foldable, HasIntegerRanges {
  /** The first operand. */
  @Operand
  @Index
  public abstract Value lhs();

  /** The second operand. */
  @Operand
  @Index
  public abstract Value rhs();

  /** The result. */
  @Result
  @Index
  public abstract Value result();

  /**
   * Returns the result where an index has the width of two integers, or null if it is poison or the
   * behaviour is undefined.
   */
  public abstract @Nullable Scalar evaluate(Scalar lhs, Scalar rhs);

  /** Returns the range of the result, where an index has the width of two ranges. */
  abstract IntegerRange bound(IntegerRange lhs, IntegerRange rhs);

  /** Folds by an identity for a constant second operand, such as {@code x + 0 = x}. */
  Fold simplify(Scalar rhs) {
    return Fold.none();
  }

  @Override
  public final Fold fold() {
    Scalar right = Scalar.match(rhs());
    if (right == null) {
      return Fold.none();
    }
    Scalar left = Scalar.match(lhs());
    Scalar result = left == null ? null : evaluateForAnyWidth(left, right);
    return result == null ? simplify(right) : Fold.to(result.toAttribute());
  }

  /** Returns the result in 64 bits, if its low half is the result in 32. */
  final @Nullable Scalar evaluateForAnyWidth(Scalar lhs, Scalar rhs) {
    Scalar wide = evaluate(lhs, rhs);
    Scalar narrow = evaluate(lhs.withType(Types.I32), rhs.withType(Types.I32));
    return wide != null && wide.withType(Types.I32).equals(narrow) ? wide : null;
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return TargetWidths.onEither(ranges.of(lhs()), ranges.of(rhs()), this::bound);
  }
}
