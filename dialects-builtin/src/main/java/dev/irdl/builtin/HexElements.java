package dev.irdl.builtin;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import java.nio.ByteBuffer;

/**
 * The bytes behind {@code dense<"0x...">}. They are the packed scalars, except that elements of one
 * bit go eight to a byte, and that a splat of those is the byte 00 or FF.
 */
final class HexElements {
  private HexElements() {}

  private static boolean isOneBit(Type elementType) {
    return elementType instanceof IntegerType integer && integer.width() == 1;
  }

  static ByteBuffer pack(DenseElementsAttr dense) {
    PackedScalars scalars = dense.scalars();
    if (!isOneBit(dense.type().elementType())) {
      return scalars.bytes();
    }
    byte[] bits = new byte[(scalars.size() + 7) / 8];
    for (int i = 0; i < scalars.size(); i++) {
      bits[i / 8] |= (byte) (scalars.getBits(i) << (i % 8));
    }
    return ByteBuffer.wrap(bits);
  }

  static PackedScalars unpack(ByteBuffer data, ShapedType type) {
    PackedScalars.Builder scalars = DenseElementsAttr.builderFor(type.elementType());
    long count = type.elementCount();
    int length = data.remaining();
    if (!isOneBit(type.elementType())) {
      int each =
          PackedScalars.bytesPerScalar(scalars.type())
              * DenseElementsAttr.partsOf(type.elementType());
      requireLength(length == each || (length % each == 0 && length / each == count), length, type);
      return scalars.addBytes(data).build();
    }
    if (length == 1 && (data.get(0) == 0 || data.get(0) == -1)) {
      return scalars.addBits(data.get(0)).build();
    }
    requireLength(count <= 8L * length && count > 8L * (length - 1), length, type);
    for (long i = 0; i < count; i++) {
      scalars.addBits(data.get((int) (i / 8)) >> (int) (i % 8));
    }
    return scalars.build();
  }

  private static void requireLength(boolean fits, int length, ShapedType type) {
    if (!fits) {
      throw new InvalidIrException(
          length + " bytes are neither one element of " + type + " nor all of them");
    }
  }
}
