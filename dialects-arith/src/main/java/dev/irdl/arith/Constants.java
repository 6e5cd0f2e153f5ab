package dev.irdl.arith;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Applies an operation on numbers to constants, be they scalars, splats or dense elements. */
final class Constants {
  /** Widening a few elements to a huge type is not worth running out of memory for. */
  private static final long MAX_BYTES = 1L << 28;

  /** An operation that gives the bits of its result, or null where it is not to be folded. */
  @FunctionalInterface
  interface Binary {
    @Nullable BigInteger apply(Scalar lhs, Scalar rhs);
  }

  private Constants() {}

  /** Returns the result of an operation on each pair of elements, if it has one for them all. */
  static Fold combine(Value result, Value lhs, Value rhs, Binary operation) {
    Attribute left = ConstantLike.valueOf(lhs);
    Attribute right = left == null ? null : ConstantLike.valueOf(rhs);
    if (left instanceof DenseElementsAttr first && right instanceof DenseElementsAttr second) {
      return to(combine((ShapedType) result.getType(), first, second, operation));
    }
    Scalar second = Scalar.of(right);
    Scalar first = second == null ? null : Scalar.of(left);
    return first == null || second == null
        ? Fold.none()
        : fill(result, operation.apply(first, second));
  }

  private static @Nullable TypedAttr combine(
      ShapedType type, DenseElementsAttr lhs, DenseElementsAttr rhs, Binary operation) {
    PackedScalars left = lhs.scalars();
    PackedScalars right = rhs.scalars();
    int count = Math.max(left.size(), right.size());
    Type element = type.elementType();
    if (!type.hasStaticShape()
        || (long) count * PackedScalars.bytesPerScalar(element) > MAX_BYTES) {
      return null;
    }
    PackedScalars.Builder results = PackedScalars.builder(element).reserve(count);
    for (int i = 0; i < count && type.elementCount() > 0; i++) {
      BigInteger bits = operation.apply(elementOf(left, i), elementOf(right, i));
      if (bits == null) {
        return null;
      }
      if (Types.bitWidth(element) <= Long.SIZE) {
        results.addBits(bits.longValue());
      } else {
        results.add(number(element, bits));
      }
    }
    return DenseElementsAttr.of(type, results.build());
  }

  /** Reads an element without making an attribute of it, where it fits a {@code long}. */
  private static Scalar elementOf(PackedScalars scalars, int position) {
    int index = scalars.size() == 1 ? 0 : position;
    return Types.bitWidth(scalars.type()) <= Long.SIZE
        ? new Scalar(scalars.type(), BigInteger.valueOf(scalars.getLong(index)))
        : requireNonNull(Scalar.of(scalars.get(index)));
  }

  /** Returns the result of an operation on each element, as {@link #combine} does for pairs. */
  static Fold map(Value result, Value operand, Function<Scalar, @Nullable BigInteger> operation) {
    return combine(result, operand, operand, (scalar, same) -> operation.apply(scalar));
  }

  /** Replaces a result with the constant that {@link #filled} gives, if there are bits for it. */
  static Fold fill(Value result, @Nullable BigInteger bits) {
    return bits == null ? Fold.none() : to(filled(result.getType(), bits));
  }

  /** Returns the constant whose elements all have these low bits, or null for a dynamic shape. */
  static @Nullable TypedAttr filled(Type type, BigInteger bits) {
    if (type instanceof ShapedType shaped) {
      return shaped.hasStaticShape()
          ? DenseElementsAttr.splat(shaped, number(shaped.elementType(), bits))
          : null;
    }
    return number(type, bits);
  }

  /** Joins what stands for each of two results, if there is something for both. */
  static Fold both(Fold first, Fold second) {
    return first.isNone() || second.isNone()
        ? Fold.none()
        : Fold.toAll(List.of(first.replacements().get(0), second.replacements().get(0)));
  }

  /** Replaces the first of two results with a value, and the second with zero. */
  static Fold withZero(Value replacement, Value secondResult) {
    return both(Fold.to(replacement), fill(secondResult, BigInteger.ZERO));
  }

  /** Returns the bits of an {@code i1}. */
  static BigInteger bit(boolean set) {
    return set ? BigInteger.ONE : BigInteger.ZERO;
  }

  private static TypedAttr number(Type type, BigInteger bits) {
    return type instanceof FloatType real
        ? FloatAttr.of(FloatValue.ofBits(real.format(), bits))
        : IntegerAttr.wrapping(bits, type);
  }

  private static Fold to(@Nullable Attribute constant) {
    return constant == null ? Fold.none() : Fold.to(constant);
  }
}
