package dev.irdl.attribute;

import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable run of integers or floats of one type, each in as many whole bytes as it needs,
 * least significant first. Dense arrays and dense elements keep their data in one.
 */
public final class PackedScalars {
  private final Type type;
  private final int width;
  private final int stride;
  private final int size;
  private final byte[] bytes;
  private int hash;

  private PackedScalars(Type type, byte[] bytes) {
    this.type = type;
    this.width = Types.bitWidth(type);
    this.stride = bytesPerScalar(type);
    this.size = bytes.length / stride;
    this.bytes = bytes;
  }

  /** Returns the bytes that a scalar of an integer, index or float type takes. */
  public static int bytesPerScalar(Type type) {
    return Math.max((Types.bitWidth(type) + 7) / 8, 1);
  }

  /** Starts a run of an integer, index or float type. */
  public static Builder builder(Type type) {
    return new Builder(type);
  }

  /** Returns the type of the scalars. */
  public Type type() {
    return type;
  }

  /** Returns the number of scalars. */
  public int size() {
    return size;
  }

  /** Returns a read-only view of the bytes, in little-endian order. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns the low 64 bits of a scalar, with zeros above its width. */
  public long getBits(int index) {
    int start = Objects.checkIndex(index, size()) * stride;
    long bits = 0;
    for (int i = Math.min(stride, 8) - 1; i >= 0; i--) {
      bits = bits << 8 | (bytes[start + i] & 0xFF);
    }
    return width >= 64 ? bits : bits & ((1L << width) - 1);
  }

  /** Returns the low 64 bits of an integer, read as its type says. */
  public long getLong(int index) {
    if (type instanceof FloatType) {
      throw new IllegalStateException("scalars of type " + type + " are not integers");
    }
    boolean unsigned =
        type instanceof IntegerType integer
            && integer.signedness() == IntegerType.Signedness.UNSIGNED;
    int spare = unsigned ? 0 : Math.max(64 - width, 0);
    return getBits(index) << spare >> spare;
  }

  /** Returns the double that is nearest to a float. */
  public double getDouble(int index) {
    if (!(type instanceof FloatType real)) {
      throw new IllegalStateException("scalars of type " + type + " are not floats");
    }
    return width <= 64
        ? FloatValue.ofBits(real.format(), getBits(index)).toDouble()
        : ((FloatAttr) get(index)).doubleValue();
  }

  /** Returns a scalar as an {@link IntegerAttr} or a {@link FloatAttr}. */
  public TypedAttr get(int index) {
    if (width <= 64) {
      return type instanceof FloatType real
          ? FloatAttr.of(FloatValue.ofBits(real.format(), getBits(index)))
          : IntegerAttr.wrapping(getBits(index), type);
    }
    int last = (Objects.checkIndex(index, size()) + 1) * stride - 1;
    byte[] bigEndian = new byte[stride];
    for (int i = 0; i < stride; i++) {
      bigEndian[i] = bytes[last - i];
    }
    BigInteger bits = new BigInteger(1, bigEndian);
    return type instanceof FloatType real
        ? FloatAttr.of(FloatValue.ofBits(real.format(), bits))
        : IntegerAttr.wrapping(bits, type);
  }

  /** Returns whether the whole run repeats its first {@code period} scalars. */
  public boolean repeats(int period) {
    int shift = period * stride;
    return shift <= bytes.length
        && Arrays.equals(bytes, shift, bytes.length, bytes, 0, bytes.length - shift);
  }

  /** Returns the scalars from one index up to another. */
  public PackedScalars slice(int from, int to) {
    Objects.checkFromToIndex(from, to, size());
    return new PackedScalars(type, Arrays.copyOfRange(bytes, from * stride, to * stride));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PackedScalars that
        && type.equals(that.type)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      // A checksum, because the JVM computes it at the speed of memory.
      java.util.zip.CRC32 checksum = new java.util.zip.CRC32();
      checksum.update(bytes);
      hash = (int) checksum.getValue() + type.hashCode();
    }
    return hash;
  }

  /** Returns a scalar of 32 bits. */
  int getInt(int index) {
    int at = Integer.BYTES * index;
    return (bytes[at] & 0xFF)
        | (bytes[at + 1] & 0xFF) << 8
        | (bytes[at + 2] & 0xFF) << 16
        | bytes[at + 3] << 24;
  }

  /** Gathers scalars one by one. */
  public static final class Builder {
    private final Type type;
    private final int width;
    private final int stride;
    private byte[] bytes = new byte[0];
    private int length;

    private Builder(Type type) {
      this.type = type;
      this.width = Types.bitWidth(type);
      this.stride = bytesPerScalar(type);
    }

    /** Returns the type of the scalars. */
    public Type type() {
      return type;
    }

    /** Makes room for this many more scalars, so that nothing need be copied later. */
    public Builder reserve(int count) {
      reserveBytes((long) count * stride);
      return this;
    }

    private void reserveBytes(long more) {
      long needed = length + more;
      long most = Integer.MAX_VALUE - 8;
      if (needed > most) {
        throw new InvalidIrException("dense data cannot be larger than 2 GiB");
      }
      if (needed > bytes.length) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(Math.max(needed, 2L * bytes.length), most));
      }
    }

    /** Adds the low bits of a two's complement integer, or the bits of a float. */
    public Builder addBits(long bits) {
      reserveBytes(stride);
      for (int i = 0; i < stride; i++) {
        bytes[length++] = (byte) (bits >> Math.min(8 * i, 63));
      }
      return clearSpareBits();
    }

    /** Adds an integer that the type can hold, as {@link IntegerAttr#of(long, Type)} decides. */
    public Builder addLong(long value) {
      IntegerAttr.requireFit(value, type);
      return addBits(value);
    }

    /** Adds the float that is nearest to a value. */
    public Builder addDouble(double value) {
      if (!(type instanceof FloatType real)) {
        throw new InvalidIrException("a float needs a float type, not " + type);
      }
      FloatValue rounded = FloatValue.of(real.format(), value);
      return width <= 64 ? addBits(rounded.lowBits()) : add(FloatAttr.of(rounded));
    }

    /** Adds an {@link IntegerAttr} or a {@link FloatAttr} of the builder's type. */
    public Builder add(Attribute scalar) {
      BigInteger bits;
      if (scalar instanceof IntegerAttr integer && integer.type().equals(type)) {
        bits = integer.signedValue();
      } else if (scalar instanceof FloatAttr real && real.type().equals(type)) {
        bits = real.value().bits();
      } else {
        throw new InvalidIrException(
            "expected a constant of type " + type + ", but found " + scalar);
      }
      byte[] bigEndian = bits.toByteArray();
      byte sign = (byte) (bits.signum() < 0 ? -1 : 0);
      reserveBytes(stride);
      for (int i = 1; i <= stride; i++) {
        bytes[length++] = i <= bigEndian.length ? bigEndian[bigEndian.length - i] : sign;
      }
      return clearSpareBits();
    }

    /** Adds whole scalars in their packed form. */
    public Builder addBytes(ByteBuffer packed) {
      int count = packed.remaining();
      if (count % stride != 0) {
        throw new InvalidIrException(
            count + " bytes are not a whole number of " + type + " values");
      }
      reserveBytes(count);
      packed.get(packed.position(), bytes, length, count);
      length += count;
      return this;
    }

    private Builder clearSpareBits() {
      bytes[length - 1] &= (byte) (0xFF >> (8 * stride - width));
      return this;
    }

    /** Returns the run. */
    public PackedScalars build() {
      // A full array can be shared, because adding to it would move to a new one.
      return new PackedScalars(type, length == bytes.length ? bytes : Arrays.copyOf(bytes, length));
    }
  }
}
