package dev.irdl.linalg.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How a structured op sees its operands: as arrays, or as scalars, which vectors are too. */
public final class Operands {
  private Operands() {}

  /** Returns whether a type has elements that an op steps through. */
  public static boolean isArray(Type type) {
    return type instanceof RankedTensorType || type instanceof MemRefType;
  }

  /** Returns the sizes of an array, and none for a scalar. */
  public static List<Long> shapeOf(Value operand) {
    return isArray(operand.getType()) ? ((ShapedType) operand.getType()).shape() : List.of();
  }

  /** Returns the type of what the body gets for an operand. */
  public static Type elementOf(Type type) {
    return isArray(type) ? ((ShapedType) type).elementType() : type;
  }

  /** Returns the types of a body's arguments. */
  public static List<Type> elementsOf(List<Type> inputs, List<Type> outputs) {
    List<Type> elements = new ArrayList<>(inputs.size() + outputs.size());
    inputs.forEach(type -> elements.add(elementOf(type)));
    outputs.forEach(type -> elements.add(elementOf(type)));
    return elements;
  }

  /** Returns the types of the results: a buffer is updated in place, and so has none. */
  public static List<Type> resultsFor(List<Type> outputs) {
    List<Type> results = new ArrayList<>(outputs);
    results.removeIf(type -> !(type instanceof TensorType));
    return results;
  }

  /** Returns the entries of a list that are not at some positions. */
  public static <T> List<T> without(List<T> entries, List<Long> positions) {
    Set<Long> dropped = new HashSet<>(positions);
    return IntStream.range(0, entries.size())
        .filter(i -> !dropped.contains((long) i))
        .mapToObj(entries::get)
        .toList();
  }

  /** Returns the entries of a list that are at some positions, in the order of those. */
  public static <T> List<T> at(List<T> entries, List<Long> positions) {
    return positions.stream().map(position -> entries.get(position.intValue())).toList();
  }

  /** Fails unless some numbers are distinct dimensions of an array of a rank. */
  public static void requireDimensions(String name, List<Long> dimensions, int rank) {
    Set<Long> seen = new HashSet<>();
    for (long dimension : dimensions) {
      if (dimension < 0 || dimension >= rank || !seen.add(dimension)) {
        throw Verification.INSTANCE.error(
            "needs distinct dimensions below %s as its '%s', not %s", rank, name, dimensions);
      }
    }
  }

  /** Fails unless some numbers are all the dimensions of an array of a rank, in any order. */
  public static void requirePermutation(String name, List<Long> dimensions, int rank) {
    Verification.INSTANCE.require(
        dimensions.size() == rank,
        "needs %s dimensions in its '%s', not %s",
        rank,
        name,
        dimensions);
    requireDimensions(name, dimensions, rank);
  }

  /** Fails unless an array has exactly a shape. */
  public static void requireShape(Value array, List<Long> shape) {
    ShapedType type = (ShapedType) array.getType();
    if (!type.shape().equals(shape)) {
      throw wrongShape(type, shape);
    }
  }

  /** Fails unless a tensor may turn out to have a shape. */
  public static void requireCompatibleShape(Value tensor, List<Long> shape) {
    ShapedType type = (ShapedType) tensor.getType();
    boolean fits = type.rank() == shape.size();
    for (int i = 0; fits && i < shape.size(); i++) {
      fits =
          type.isDynamicDim(i)
              || shape.get(i) == ShapedType.DYNAMIC
              || type.dimSize(i) == shape.get(i);
    }
    if (!fits) {
      throw wrongShape(type, shape);
    }
  }

  private static InvalidIrException wrongShape(ShapedType type, List<Long> shape) {
    List<String> sizes =
        shape.stream().map(size -> size == ShapedType.DYNAMIC ? "?" : size.toString()).toList();
    return Verification.INSTANCE.error("needs the shape %s where it has %s", sizes, type);
  }

  /** Fails unless two arrays hold elements of one type. */
  public static void requireSameElements(Value first, Value second) {
    Verification.INSTANCE.require(
        ShapedType.elementTypeOrSelf(first.getType())
            .equals(ShapedType.elementTypeOrSelf(second.getType())),
        "needs the same element type in %s and %s",
        first.getType(),
        second.getType());
  }
}
