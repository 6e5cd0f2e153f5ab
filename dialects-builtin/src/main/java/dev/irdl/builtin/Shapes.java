package dev.irdl.builtin;

import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** The text and the checks that shapes, strides and offsets share. */
final class Shapes {
  private Shapes() {}

  static List<Long> listOf(long[] sizes) {
    List<Long> list = new ArrayList<>(sizes.length);
    for (long size : sizes) {
      list.add(size);
    }
    return list;
  }

  static void verify(List<Long> shape, Verification check) {
    for (long size : shape) {
      check.require(
          size >= 0 || size == ShapedType.DYNAMIC, "cannot have the negative size %s", size);
    }
  }

  static void requireStatic(ShapedType type, Verification check) {
    check.require(type.hasStaticShape(), "needs a type with a static shape, not %s", type);
  }

  static IllegalStateException noRank(ShapedType type) {
    return new IllegalStateException(type + " has no rank");
  }

  /** Reads the {@code *x} of a type with no rank, if it is next. */
  static boolean acceptUnranked(AttrParser parser) {
    boolean unranked = parser.accept("*");
    if (unranked) {
      expectCross(parser);
    }
    return unranked;
  }

  /** Reads sizes such as {@code 4x?x}, up to the element type. */
  static List<Long> parse(AttrParser parser) {
    List<Long> shape = new ArrayList<>(4);
    while (parser.peek() == TokenKind.INTEGER || parser.at("?")) {
      shape.add(parser.accept("?") ? ShapedType.DYNAMIC : parser.dimension());
      expectCross(parser);
    }
    return shape;
  }

  static void expectCross(AttrParser parser) {
    if (!parser.acceptPrefix('x')) {
      throw parser.expected("'x' after a dimension");
    }
  }

  /** Writes the opening bracket, the sizes and the element type. */
  static void open(ShapedType type, AttrPrinter printer) {
    printer.print('<');
    if (type.hasRank()) {
      List<Long> shape = type.shape();
      for (int i = 0; i < shape.size(); i++) {
        printSize(shape.get(i), printer).print('x');
      }
    } else {
      printer.print("*x");
    }
    printer.print(type.elementType());
  }

  static AttrPrinter printSize(long size, AttrPrinter printer) {
    return size == ShapedType.DYNAMIC ? printer.print('?') : printer.print(size);
  }
}
