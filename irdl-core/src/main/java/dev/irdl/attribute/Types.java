package dev.irdl.attribute;

/** The everyday scalar types, for static import. */
public final class Types {
  /** The type {@code i1}, of conditions. */
  public static final IntegerType I1 = IntegerType.of(1);

  /** The type {@code i8}. */
  public static final IntegerType I8 = IntegerType.of(8);

  /** The type {@code i16}. */
  public static final IntegerType I16 = IntegerType.of(16);

  /** The type {@code i32}. */
  public static final IntegerType I32 = IntegerType.of(32);

  /** The type {@code i64}. */
  public static final IntegerType I64 = IntegerType.of(64);

  /** The type {@code index}. */
  public static final IndexType INDEX = IndexType.VALUE;

  /** The type {@code bf16}. */
  public static final FloatType BF16 = BFloat16Type.VALUE;

  /** The type {@code f16}. */
  public static final FloatType F16 = Float16Type.VALUE;

  /** The type {@code f32}. */
  public static final FloatType F32 = Float32Type.VALUE;

  /** The type {@code f64}. */
  public static final FloatType F64 = Float64Type.VALUE;

  private Types() {}

  /** Returns whether a type is an integer, index or float type. */
  public static boolean isScalar(Type type) {
    return type instanceof IntegerType || type instanceof FloatType || type instanceof IndexType;
  }

  /**
   * Returns the number of bits in a constant of an integer, index or float type.
   *
   * @throws InvalidIrException for any other type
   */
  public static int bitWidth(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width();
    }
    if (type instanceof FloatType real) {
      return real.width();
    }
    if (type instanceof IndexType) {
      return 64;
    }
    throw new InvalidIrException("expected an integer, index or float type, but found " + type);
  }
}
