package dev.irdl.builtin.shape;

import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import java.util.List;

/** An op that has a {@link Window}. This gives it the members that store one. */
public interface HasWindow extends OpInterface {
  /** The part of a format that writes the window as three lists in square brackets. */
  String FORMAT =
      """
  `` custom<IndexList>($dynamicOffsets, $static_offsets)
  custom<IndexList>($dynamicSizes, $static_sizes)
  custom<IndexList>($dynamicStrides, $static_strides)
  """;

  /** The offsets that are values. */
  @Operand
  @Index
  List<Value> dynamicOffsets();

  /** The sizes that are values. */
  @Operand
  @Index
  List<Value> dynamicSizes();

  /** The strides that are values. */
  @Operand
  @Index
  List<Value> dynamicStrides();

  /** The offsets, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_offsets")
  List<Long> staticOffsets();

  /** The sizes, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_sizes")
  List<Long> staticSizes();

  /** The strides, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_strides")
  List<Long> staticStrides();

  /** Returns all offsets. */
  default IndexList offsets() {
    return new IndexList(staticOffsets(), dynamicOffsets());
  }

  /** Returns all sizes. */
  default IndexList sizes() {
    return new IndexList(staticSizes(), dynamicSizes());
  }

  /** Returns all strides. */
  default IndexList strides() {
    return new IndexList(staticStrides(), dynamicStrides());
  }

  /** Returns the offsets, the sizes and the strides. */
  default Window window() {
    return new Window(offsets(), sizes(), strides());
  }

  /**
   * Checks that the members agree, and that no offset or size is negative. The op must call this.
   */
  default void verifyWindow(Verification check) {
    IndexList.verify(check, "offsets", staticOffsets(), dynamicOffsets());
    IndexList.verify(check, "sizes", staticSizes(), dynamicSizes());
    IndexList.verify(check, "strides", staticStrides(), dynamicStrides());
    requireNotNegative("offset", staticOffsets(), check);
    requireNotNegative("size", staticSizes(), check);
  }

  private static void requireNotNegative(String noun, List<Long> numbers, Verification check) {
    for (long number : numbers) {
      if (Sizes.isNegative(number)) {
        throw check.error("cannot have the negative %s %s", noun, number);
      }
    }
  }
}
