package dev.irdl.llvm.type;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.VectorType;
import dev.irdl.number.FloatFormat;
import dev.irdl.spi.attribute.OpaqueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Says which types LLVM has, among those of this dialect and the builtin ones. */
public final class LlvmTypes {
  private static final Set<FloatFormat> FLOATS =
      Set.of(
          FloatFormat.BF16,
          FloatFormat.F16,
          FloatFormat.F32,
          FloatFormat.F64,
          FloatFormat.F80,
          FloatFormat.F128);

  private LlvmTypes() {}

  /** Returns whether LLVM has a type, and all the types in it. */
  public static boolean isCompatible(Type type) {
    if (Types.isScalar(type) || type instanceof PointerType || type instanceof VoidType) {
      return isCompatibleKind(type);
    }
    List<Type> parts = new ArrayList<>();
    type.walk(Type.class, parts::add);
    parts.removeIf(LlvmTypes::isCompatibleKind);
    return parts.isEmpty();
  }

  /** Returns whether LLVM has a type, whatever types are in it. Ops ask no more of their values. */
  public static boolean isCompatibleKind(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.isSignless();
    }
    if (type instanceof VectorType vector) {
      return vector.rank() == 1;
    }
    return isPointer(type) || isFloat(type) || type.getDefinition().name().startsWith("llvm.");
  }

  /** A pointer of MLIR's ptr dialect counts too, if it is in one of LLVM's address spaces. */
  private static boolean isPointer(Type type) {
    return type instanceof PointerType
        || (type instanceof OpaqueType other
            && other.toString().startsWith("!ptr.ptr<#llvm.address_space<"));
  }

  /** Returns whether a type is one of LLVM's floats. */
  public static boolean isFloat(Type type) {
    return type instanceof FloatType real
        ? FLOATS.contains(real.format())
        : type instanceof PpcFp128Type;
  }

  /**
   * Returns whether a type is a vector of one dimension, of LLVM's integers, floats or pointers.
   */
  public static boolean isVector(Type type) {
    if (!(type instanceof VectorType vector) || vector.rank() != 1) {
      return false;
    }
    Type element = vector.elementType();
    return isPointer(element) || (Types.isScalar(element) && isCompatibleKind(element));
  }

  /** Returns whether values of a type have a size, and so can be loaded and stored. */
  public static boolean isLoadable(Type type) {
    return isCompatibleKind(type)
        && !(type instanceof VoidType || type instanceof FuncType)
        && !(type instanceof StructType struct && struct.isOpaque())
        && !(type instanceof TargetExtType target && !target.fitsInMemory());
  }

  /**
   * Returns the type at a position in nested structs and arrays.
   *
   * @throws InvalidIrException if there is no such position
   */
  public static Type typeAt(Type aggregate, List<Long> position) {
    Type type = aggregate;
    for (long index : position) {
      if (type instanceof ArrayType array
          && index >= 0
          && Long.compareUnsigned(index, array.size()) < 0) {
        type = array.elementType();
      } else if (type instanceof StructType struct
          && index >= 0
          && index < struct.fields().size()) {
        type = struct.fields().get((int) index);
      } else {
        throw new InvalidIrException(type + " has no element " + index);
      }
    }
    return type;
  }

  /** Returns whether a type is one of those that describe no data. */
  public static boolean isAbstract(Type type) {
    return type instanceof VoidType
        || type instanceof LabelType
        || type instanceof MetadataType
        || type instanceof TokenType;
  }

  static void requireElement(Type type, Verification check) {
    check.require(!isAbstract(type) && !(type instanceof FuncType), "cannot hold %s", type);
  }
}
