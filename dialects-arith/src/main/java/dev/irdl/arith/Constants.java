package dev.irdl.arith;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Applies an operation on numbers to constants, be they scalars or elements. */
final class Constants {
  /** Widening a few elements to a huge type is not worth running out of memory for. */
  private static final long MAX_BYTES = 1L << 28;

  /** An operation that gives its result, or null where it is not to be folded. */
  @FunctionalInterface
  interface Binary {
    @Nullable Scalar apply(Scalar lhs, Scalar rhs);
  }

  private Constants() {}

  /** Returns the result of an operation on each pair of elements, if it has one for them all. */
  static Fold combine(Value result, Value lhs, Value rhs, Binary operation) {
    Attribute left = ConstantLike.valueOf(lhs);
    Attribute right = left == null ? null : ConstantLike.valueOf(rhs);
    return left == null || right == null ? Fold.none() : combine(result, left, right, operation);
  }

  static Fold combine(Value result, Attribute left, Attribute right, Binary operation) {
    Scalar first = Scalar.of(left);
    Scalar second = Scalar.of(right);
    if (first == null || second == null) {
      return combineElements(result, left, right, operation);
    }
    Scalar number = operation.apply(first, second);
    return number == null ? Fold.none() : Fold.to(number.toAttribute());
  }

  private static Fold combineElements(
      Value result, Attribute left, Attribute right, Binary operation) {
    return right instanceof ElementsAttr
            && SparseConstants.expand(left) instanceof DenseElementsAttr first
            && SparseConstants.expand(right) instanceof DenseElementsAttr second
        ? to(combine((ShapedType) result.getType(), first, second, operation))
        : Fold.none();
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
      Scalar number = operation.apply(elementOf(left, i), elementOf(right, i));
      if (number == null) {
        return null;
      }
      if (number.wide() == null) {
        results.addBits(number.low());
      } else {
        results.add(number.toAttribute());
      }
    }
    return DenseElementsAttr.of(type, results.build());
  }

  /** Reads an element without making an attribute of it, where it fits a {@code long}. */
  private static Scalar elementOf(PackedScalars scalars, int position) {
    int index = scalars.size() == 1 ? 0 : position;
    return Types.bitWidth(scalars.type()) <= Long.SIZE
        ? Scalar.of(scalars.type(), scalars.getBits(index))
        : requireNonNull(Scalar.of(scalars.get(index)));
  }

  /** Returns the result of an operation on each element, as {@link #combine} does for pairs. */
  static Fold map(Value result, Value operand, Function<Scalar, @Nullable Scalar> operation) {
    return combine(result, operand, operand, (scalar, same) -> operation.apply(scalar));
  }

  /** Replaces a result with the constant that {@link #filled} gives, if there is one. */
  static Fold fill(Value result, long number) {
    return to(filled(result.getType(), number));
  }

  /** Returns the constant whose elements are all one integer, or null for a dynamic shape. */
  static @Nullable TypedAttr filled(Type type, long number) {
    if (type instanceof ShapedType shaped) {
      return shaped.hasStaticShape()
          ? DenseElementsAttr.splat(shaped, IntegerAttr.wrapping(number, shaped.elementType()))
          : null;
    }
    return IntegerAttr.wrapping(number, type);
  }

  /** Joins what stands for each of two results, if there is something for both. */
  static Fold both(Fold first, Fold second) {
    return first.isNone() || second.isNone()
        ? Fold.none()
        : Fold.toAll(List.of(first.replacements().get(0), second.replacements().get(0)));
  }

  /** Replaces the first of two results with a value, and the second with zero. */
  static Fold withZero(Value replacement, Value secondResult) {
    return both(Fold.to(replacement), fill(secondResult, 0));
  }

  private static Fold to(@Nullable Attribute constant) {
    return constant == null ? Fold.none() : Fold.to(constant);
  }
}
