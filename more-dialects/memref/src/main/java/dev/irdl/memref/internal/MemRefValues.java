package dev.irdl.memref.internal;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Value;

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

  public static void requireIdentityLayout(Value memref, Verification check) {
    check.require(
        !(memref.getType() instanceof MemRefType type) || type.hasIdentityLayout(),
        "needs the default layout, which %s does not have",
        memref.getType());
  }

  public static void requireSameSpace(Value first, Value second, Verification check) {
    check.require(
        baseTypeOf(first).memorySpace().equals(baseTypeOf(second).memorySpace()),
        "needs the same memory space in %s and %s",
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
