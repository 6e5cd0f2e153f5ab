package dev.irdl.llvm.internal;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsAttr;
import dev.irdl.builtin.VectorType;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.attribute.UndefAttr;
import dev.irdl.llvm.attribute.ZeroAttr;
import dev.irdl.llvm.type.ArrayType;
import dev.irdl.llvm.type.PpcFp128Type;
import dev.irdl.llvm.type.StructType;
import dev.irdl.llvm.type.TargetExtType;
import java.util.List;

/** Checks that an attribute can stand for a constant of a type. */
public final class ConstantChecks {
  private ConstantChecks() {}

  /** Fails unless it can. */
  public static void verify(Attribute value, Type type, Verification check) {
    check.require(fits(value, type), "cannot give %s the type %s", value, type);
  }

  /** Returns whether it can. */
  public static boolean fits(Attribute value, Type type) {
    if (value instanceof StringAttr text) {
      return type.equals(typeOf(text));
    }
    if (type instanceof StructType struct) {
      return value instanceof ArrayAttr fields && areScalarsOf(fields.elements(), struct.fields());
    }
    if (type instanceof TargetExtType) {
      return false;
    }
    if (value instanceof IntegerAttr) {
      return type instanceof IntegerType;
    }
    if (value instanceof FloatAttr number) {
      return holdsFloat(type, number.type());
    }
    if (value instanceof ElementsAttr elements) {
      return holdsElements(type, elements);
    }
    return value instanceof ArrayAttr elements
        && type instanceof ArrayType array
        && holdsStructs(array, elements);
  }

  /** Returns the type of a string, which is an array of its bytes. */
  public static Type typeOf(StringAttr text) {
    return Llvm.arrayType(text.length(), Types.I8);
  }

  private static boolean areScalarsOf(List<Attribute> values, List<Type> types) {
    return values.stream()
            .allMatch(value -> value instanceof IntegerAttr || value instanceof FloatAttr)
        && values.stream().map(value -> ((TypedAttr) value).type()).toList().equals(types);
  }

  /** A format that LLVM lacks is held in an integer of its width. */
  private static boolean holdsFloat(Type type, FloatType format) {
    if (type instanceof IntegerType integer) {
      return integer.width() == format.width();
    }
    return !(type instanceof FloatType || type instanceof PpcFp128Type) || type.equals(format);
  }

  private static boolean holdsElements(Type type, ElementsAttr elements) {
    long count = 1;
    Type scalar = type;
    while (scalar instanceof ArrayType array) {
      count *= array.size();
      scalar = array.elementType();
    }
    if (scalar instanceof VectorType vector) {
      if (vector.isScalable()) {
        return elements instanceof DenseElementsAttr dense && dense.isSplat();
      }
      count *= vector.elementCount();
      scalar = vector.elementType();
    }
    if (scalar.equals(type) || count != elements.type().elementCount()) {
      return false;
    }
    Type given = elements.type().elementType();
    return given instanceof FloatType format
        ? holdsFloat(scalar, format)
        : !(given instanceof IntegerType) || scalar instanceof IntegerType;
  }

  private static boolean holdsStructs(ArrayType array, ArrayAttr elements) {
    return array.size() == elements.elements().size()
        && (array.elementType() instanceof ArrayType || array.elementType() instanceof StructType)
        && elements.elements().stream()
            .allMatch(element -> isElement(element, array.elementType()));
  }

  private static boolean isElement(Attribute element, Type type) {
    if (!(element instanceof ArrayAttr parts)) {
      return element instanceof ZeroAttr || element instanceof UndefAttr;
    }
    return type instanceof ArrayType inner
        ? holdsStructs(inner, parts)
        : ((StructType) type).fields().size() == parts.elements().size();
  }
}
