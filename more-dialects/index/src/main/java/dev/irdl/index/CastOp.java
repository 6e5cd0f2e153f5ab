package dev.irdl.index;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** An op that turns an integer into an index or back, by truncating or extending it. */
@OpBase(traits = Pure.class, format = "$input attr-dict `:` type($input) `to` type($output)")
public abstract class CastOp extends Operation implements Foldable, HasIntegerRanges {
  /** The value to convert. */
  @Operand
  @AnyOf({IntegerType.class, IndexType.class})
  public abstract Value input();

  /** The converted value. */
  @Result
  @AnyOf({IntegerType.class, IndexType.class})
  public abstract Value output();

  /** Returns how the input is extended. */
  public abstract Signedness signedness();

  @Override
  protected void verify(Verification check) {
    Type from = input().getType();
    Type to = output().getType();
    check.require(
        (from instanceof IndexType) != (to instanceof IndexType),
        "must convert either from or to index, but turns %s into %s",
        from,
        to);
  }

  @Override
  public final Fold fold() {
    Scalar known = Scalar.match(input());
    if (known == null) {
      return Fold.none();
    }
    Type type = output().getType();
    Scalar result = signedness().resize(known, type);
    return type instanceof IndexType
            || result.equals(signedness().resize(known.withType(Types.I32), type))
        ? Fold.to(result.toAttribute())
        : Fold.none();
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    IntegerRange given = ranges.of(input());
    return defined.getType() instanceof IndexType
        ? resize(given)
        : resize(given).union(resize(TargetWidths.lowHalf(given)));
  }

  private IntegerRange resize(IntegerRange range) {
    Type type = output().getType();
    return signedness() == Signedness.SIGNED
        ? range.resizeSigned(type)
        : range.resizeUnsigned(type);
  }
}
