package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A layout in which an element lies at the offset plus each index times its stride: {@code
 * strided<[?, 1], offset: 4>}. Any of the numbers can be {@link ShapedType#DYNAMIC}.
 */
@AttrDef(name = "strided_layout", keyword = "strided")
public abstract class StridedLayoutAttr implements MemRefLayout {
  /** Returns how many elements precede the first. */
  public abstract long offset();

  /** Returns for each dimension how many elements apart its neighbours are. */
  public abstract List<Long> strides();

  /** Returns the layout with this offset and these strides. */
  public static StridedLayoutAttr of(long offset, List<Long> strides) {
    return Builtin.stridedLayoutAttr(offset, strides);
  }

  /**
   * Returns the strides that a memref of a shape has by default. Those that span an empty or a
   * dynamic dimension, or that overflow, are dynamic.
   */
  public static StridedLayoutAttr rowMajor(List<Long> shape) {
    Long[] strides = new Long[shape.size()];
    long stride = 1;
    for (int i = strides.length - 1; i >= 0; i--) {
      strides[i] = stride;
      long size = shape.get(i);
      boolean known = stride > 0 && size > 0 && stride <= Long.MAX_VALUE / size;
      stride = known ? stride * size : ShapedType.DYNAMIC;
    }
    return of(0, Arrays.asList(strides));
  }

  @Override
  public int rank() {
    return strides().size();
  }

  @Override
  public int symbolCount() {
    return Collections.frequency(strides(), ShapedType.DYNAMIC)
        + (offset() == ShapedType.DYNAMIC ? 1 : 0);
  }

  @Override
  public boolean isIdentity() {
    return offset() == 0 && rank() == 1 && strides().get(0) == 1;
  }

  @Override
  public Optional<StridedLayoutAttr> strided(List<Long> shape) {
    return Optional.of(this);
  }

  @Parse
  static StridedLayoutAttr parse(AttrParser parser) {
    parser.expect("<");
    List<Long> strides = parser.list("[", "]", () -> parseNumber(parser));
    long offset = 0;
    if (parser.accept(",")) {
      parser.expect("offset");
      parser.expect(":");
      offset = parseNumber(parser);
    }
    parser.expect(">");
    return of(offset, strides);
  }

  private static long parseNumber(AttrParser parser) {
    if (parser.accept("?")) {
      return ShapedType.DYNAMIC;
    }
    int position = parser.position();
    long number = parser.integer();
    if (number == ShapedType.DYNAMIC) {
      throw parser.error(position, "this is too far below zero for a stride or an offset");
    }
    return number;
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print("<[").list(strides(), stride -> Shapes.printSize(stride, printer)).print(']');
    if (offset() != 0) {
      Shapes.printSize(offset(), printer.print(", offset: "));
    }
    printer.print('>');
  }
}
