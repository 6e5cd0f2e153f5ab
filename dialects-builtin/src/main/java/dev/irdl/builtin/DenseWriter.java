package dev.irdl.builtin;

import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.StringAttr;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.function.IntConsumer;

/** Writes the elements of a constant: one for a splat, else nested lists or hexadecimal bytes. */
final class DenseWriter {
  private DenseWriter() {}

  /** Writes dense numbers or strings. */
  static void write(ElementsAttr elements, AttrPrinter printer) {
    if (elements instanceof DenseStringElementsAttr text) {
      List<StringAttr> strings = text.strings();
      nested(text.type(), text.isSplat(), printer, index -> printer.string(strings.get(index)));
      return;
    }
    DenseElementsAttr dense = (DenseElementsAttr) elements;
    if (!dense.isSplat() && dense.size() > printer.mostElementsInDecimal()) {
      printer.hexString(HexElements.pack(dense));
    } else {
      nested(dense.type(), dense.isSplat(), printer, index -> number(dense, index, printer));
    }
  }

  private static void number(DenseElementsAttr dense, int index, AttrPrinter printer) {
    PackedScalars scalars = dense.scalars();
    if (dense.type().elementType() instanceof ComplexType) {
      printer.print('(').scalar(scalars, 2 * index);
      printer.print(',').scalar(scalars, 2 * index + 1).print(')');
    } else {
      printer.scalar(scalars, index);
    }
  }

  /** Writes the first element alone, or every element in lists nested as the type's dimensions. */
  static void nested(ShapedType type, boolean isSplat, AttrPrinter printer, IntConsumer element) {
    if (isSplat) {
      element.accept(0);
      return;
    }
    List<Long> shape = type.shape();
    long[] counters = new long[shape.size()];
    long count = type.elementCount();
    int closed = counters.length;
    for (int index = 0; index < count; index++) {
      printer.print(index == 0 ? "" : ", ");
      for (; closed > 0; closed--) {
        printer.print('[');
      }
      element.accept(index);
      for (int i = counters.length - 1; i >= 0 && ++counters[i] == shape.get(i); i--) {
        counters[i] = 0;
        closed++;
        printer.print(']');
      }
    }
  }
}
