package dev.irdl.builtin.fold;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.ComplexType;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Folds an op that works on each element by itself. One operation on {@link Scalar}s serves for
 * numbers, splats, dense elements and small sparse ones.
 *
 * <p>The operation returns a scalar of the result's element type, or null to leave the op unfolded,
 * as for a division by zero. Nor does an op fold if its result has a dynamic shape or would take
 * more than 256 MiB, or if its elements are complex. If an operand is {@link Poison}, so is the
 * result.
 */
public final class Elementwise {
  private static final long MAX_BYTES = 1L << 28;

  /** An operation on one scalar. */
  @FunctionalInterface
  public interface Unary {
    /** Returns the result, or null to leave the op unfolded. */
    @Nullable Scalar apply(Scalar operand);
  }

  /** An operation on two scalars. */
  @FunctionalInterface
  public interface Binary {
    /** Returns the result, or null to leave the op unfolded. */
    @Nullable Scalar apply(Scalar lhs, Scalar rhs);
  }

  private Elementwise() {}

  /** Folds a result to an operation on each element of an operand, if that is constant. */
  public static Fold fold(Value result, Value operand, Unary operation) {
    return fold(result, operand, operand, (scalar, same) -> operation.apply(scalar));
  }

  /** Folds a result to an operation on each pair of elements, if both operands are constant. */
  public static Fold fold(Value result, Value lhs, Value rhs, Binary operation) {
    Attribute left = ConstantLike.valueOf(lhs);
    Attribute right = ConstantLike.valueOf(rhs);
    if (left instanceof Poison || right instanceof Poison) {
      return to(left instanceof Poison ? left : right);
    }
    return left == null || right == null
        ? Fold.none()
        : to(apply(result.getType(), left, right, operation));
  }

  /** Folds a result to the constant that {@link #splat(Type, long)} gives, if there is one. */
  public static Fold foldToSplat(Value result, long number) {
    return to(splat(result.getType(), number));
  }

  /**
   * Returns what {@link #splat(Type, Scalar)} does for a whole number, which is truncated to an
   * integer type and rounded to a float type.
   */
  public static @Nullable TypedAttr splat(Type type, long number) {
    Type element = ShapedType.elementTypeOrSelf(type);
    return splat(
        type,
        element instanceof FloatType real
            ? Scalar.of(element, FloatValue.ofInteger(real.format(), BigInteger.valueOf(number)))
            : Scalar.of(element, number));
  }

  /**
   * Returns the constant of a type in which every element is one scalar. It is that scalar for a
   * type with no shape, and null for a dynamic shape.
   */
  public static @Nullable TypedAttr splat(Type type, Scalar element) {
    requireType(element, ShapedType.elementTypeOrSelf(type));
    if (type instanceof ShapedType shaped) {
      return shaped.hasStaticShape()
          ? DenseElementsAttr.splat(shaped, element.toAttribute())
          : null;
    }
    return element.toAttribute();
  }

  private static @Nullable TypedAttr apply(
      Type type, Attribute lhs, Attribute rhs, Binary operation) {
    Scalar left = Scalar.from(lhs);
    Scalar right = Scalar.from(rhs);
    if (left != null && right != null) {
      Scalar number = operation.apply(left, right);
      return number == null ? null : splat(type, number);
    }
    return type instanceof ShapedType shaped
            && shaped.hasStaticShape()
            && rhs instanceof ElementsAttr
            && SparseConstants.expand(lhs) instanceof DenseElementsAttr first
            && SparseConstants.expand(rhs) instanceof DenseElementsAttr second
            && lineUp(first.type(), shaped)
            && lineUp(second.type(), shaped)
        ? applyToElements(shaped, first.scalars(), second.scalars(), operation)
        : null;
  }

  /** Returns whether an operand has one scalar for each scalar of the result. */
  private static boolean lineUp(ShapedType operand, ShapedType result) {
    return operand.shape().equals(result.shape())
        && !(operand.elementType() instanceof ComplexType)
        && !(result.elementType() instanceof ComplexType);
  }

  private static @Nullable TypedAttr applyToElements(
      ShapedType type, PackedScalars left, PackedScalars right, Binary operation) {
    int count = Math.max(left.size(), right.size());
    Type element = type.elementType();
    if ((long) count * PackedScalars.bytesPerScalar(element) > MAX_BYTES) {
      return null;
    }
    PackedScalars.Builder results = PackedScalars.builder(element).reserve(count);
    for (int i = 0; i < count && type.elementCount() > 0; i++) {
      Scalar number = operation.apply(elementOf(left, i), elementOf(right, i));
      if (number == null) {
        return null;
      }
      requireType(number, element);
      if (number.isWide()) {
        results.add(number.toAttribute());
      } else {
        results.addBits(number.longValue());
      }
    }
    return DenseElementsAttr.of(type, results.build());
  }

  /** Reads an element without making an attribute of it, where it fits a {@code long}. */
  private static Scalar elementOf(PackedScalars scalars, int position) {
    int index = scalars.size() == 1 ? 0 : position;
    return Types.bitWidth(scalars.type()) <= Long.SIZE
        ? Scalar.of(scalars.type(), scalars.getBits(index))
        : requireNonNull(Scalar.from(scalars.get(index)));
  }

  private static void requireType(Scalar scalar, Type element) {
    if (!scalar.type().equals(element)) {
      throw new IllegalArgumentException(
          "expected an element of the type " + element + ", but found " + scalar);
    }
  }

  private static Fold to(@Nullable Attribute constant) {
    return constant == null ? Fold.none() : Fold.to(constant);
  }
}
