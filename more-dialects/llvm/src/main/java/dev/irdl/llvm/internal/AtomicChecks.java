package dev.irdl.llvm.internal;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.llvm.type.PpcFp128Type;
import java.util.Arrays;
import java.util.Locale;

/** What atomic accesses require. */
public final class AtomicChecks {
  private AtomicChecks() {}

  /** Fails unless a type is a pointer, or a number whose size in bytes is a power of two. */
  public static void requireAtomicType(Type type, Verification check) {
    int width =
        type instanceof IntegerType integer
            ? integer.width()
            : type instanceof FloatType real && LlvmTypes.isFloat(real) ? real.width() : 0;
    check.require(
        type instanceof PointerType
            || type instanceof PpcFp128Type
            || (width >= Byte.SIZE && Integer.bitCount(width) == 1),
        "cannot access %s atomically",
        type);
  }

  /** Fails if an ordering is one of some that make no sense for an op. */
  public static void refuse(
      AtomicOrdering ordering, Verification check, AtomicOrdering... refused) {
    if (Arrays.asList(refused).contains(ordering)) {
      throw check.error("cannot have the ordering '%s'", ordering.name().toLowerCase(Locale.ROOT));
    }
  }

  /** Fails unless an ordering is strong enough to read and write at once. */
  public static void requireMonotonic(AtomicOrdering ordering, Verification check) {
    refuse(ordering, check, AtomicOrdering.NOT_ATOMIC, AtomicOrdering.UNORDERED);
  }
}
