package dev.irdl.memref.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.HasResultShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets and checks the types of values that are memrefs. */
public final class MemRefValues {
  private MemRefValues() {}

  /**
   * Returns the type of a ranked memref.
   *
   * @throws InvalidIrException for any other value, which a builder may have been given
   */
  public static MemRefType typeOf(Value memref) {
    if (memref.getType() instanceof MemRefType type) {
      return type;
    }
    throw new InvalidIrException("expected a ranked memref, but found " + memref.getType());
  }

  /** Returns the type of a value that is known to be a memref, with a rank or without one. */
  public static BaseMemRefType baseTypeOf(Value memref) {
    if (memref.getType() instanceof BaseMemRefType type) {
      return type;
    }
    throw new InvalidIrException("expected a memref, but found " + memref.getType());
  }

  /** Returns the sizes of a memref as the op that defines it gives them, or null if it does not. */
  public static @Nullable IndexList statedShapeOf(Value memref) {
    Operation source = memref.getDefiningOp();
    return source == null
        ? null
        : source.as(HasResultShape.class).map(HasResultShape::resultShape).orElse(null);
  }

  public static void requireIndexForEachDim(Value memref, List<Value> indices, Verification check) {
    int rank = typeOf(memref).rank();
    if (indices.size() != rank) {
      throw check.error(
          "needs one index for each dimension of %s, which makes %s, but has %s",
          memref.getType(), rank, indices.size());
    }
  }

  public static void requireSizeForEachDynamicDim(Value memref, int sizes, Verification check) {
    int dynamic = typeOf(memref).dynamicDimCount();
    if (sizes != dynamic) {
      throw check.error(
          "needs one size for each '?' in the shape of %s, which makes %s, but has %s",
          memref.getType(), dynamic, sizes);
    }
  }

  public static void requireIdentityLayout(Value memref, Verification check) {
    check.require(
        !(memref.getType() instanceof MemRefType type) || type.hasIdentityLayout(),
        "needs the default layout, which %s does not have",
        memref.getType());
  }

  public static void requireSameElements(Value first, Value second, Verification check) {
    check.require(
        baseTypeOf(first).elementType().equals(baseTypeOf(second).elementType()),
        "needs the same element type in %s and %s",
        first.getType(),
        second.getType());
  }

  public static void requireSameSpace(Value first, Value second, Verification check) {
    check.require(
        baseTypeOf(first).memorySpace().equals(baseTypeOf(second).memorySpace()),
        "needs the same memory space in %s and %s",
        first.getType(),
        second.getType());
  }

  public static void requireCompatibleShapes(Value first, Value second, Verification check) {
    check.require(
        baseTypeOf(first).hasCompatibleShape(baseTypeOf(second)),
        "needs shapes that can be equal, which those of %s and %s cannot",
        first.getType(),
        second.getType());
  }

  /** Returns whether a buffer is known to hold just one element, which any valid index selects. */
  public static boolean hasOneElement(Value memref) {
    for (long size : typeOf(memref).shape()) {
      if (size != 1) {
        return false;
      }
    }
    return true;
  }
}
