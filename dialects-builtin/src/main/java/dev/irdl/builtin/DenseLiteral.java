package dev.irdl.builtin;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a constant as text gives them: one element, nested lists, or hexadecimal bytes.
 *
 * <p>Their type comes after them. So they are skipped at first and read once it is known, straight
 * into packed form, which takes no memory for each token.
 */
final class DenseLiteral {
  private final AttrParser parser;
  private final int position;
  private final Type elementType;
  private final PackedScalars.@Nullable Builder numbers;
  private final List<StringAttr> strings = new ArrayList<>();
  private final List<Long> shape = new ArrayList<>();
  private @Nullable ByteBuffer hex;

  /** Reads a literal, which is empty if the closing bracket is next. */
  DenseLiteral(AttrParser parser, Type elementType) {
    this.parser = parser;
    this.position = parser.position();
    this.elementType = elementType;
    this.numbers =
        DenseElementsAttr.canHold(elementType) ? DenseElementsAttr.builderFor(elementType) : null;
    if (parser.at("[")) {
      readLists();
    } else if (numbers != null && parser.peek() == TokenKind.STRING) {
      hex = parser.hexString();
    } else if (!parser.at(">")) {
      readElement();
    }
  }

  /** Reads {@code <literal> : type}. */
  static ElementsAttr parseAttribute(AttrParser parser) {
    return withType(parser, type -> new DenseLiteral(parser, type.elementType()).as(type));
  }

  /** Reads {@code <content> : type}, the type first. */
  static <T> T withType(AttrParser parser, Function<ShapedType, T> content) {
    int open = parser.position();
    if (!parser.at("<")) {
      throw parser.expected("'<'");
    }
    parser.skipBrackets();
    ShapedType type = selfType(parser);
    if (!type.hasStaticShape()) {
      throw parser.error(open, "elements need a type with a static shape, not " + type);
    }
    int end = parser.position();
    parser.moveTo(open);
    parser.expect("<");
    T result = content.apply(type);
    parser.expect(">");
    parser.moveTo(end);
    return result;
  }

  static ShapedType selfType(AttrParser parser) {
    int position = parser.position();
    Type type = parser.selfType();
    if (type instanceof ShapedType shaped) {
      return shaped;
    }
    throw parser.error(position, "elements need a vector, tensor or memref type, not " + type);
  }

  /** Returns the sizes of the nested lists, which is empty if there were none. */
  List<Long> shape() {
    return shape;
  }

  /** Returns the elements as a constant of a type. */
  ElementsAttr as(ShapedType type) {
    if (!shape.isEmpty() && !shape.equals(type.shape())) {
      throw parser.error(position, "these lists have the shape " + shape + ", unlike " + type);
    }
    if (numbers == null) {
      return DenseStringElementsAttr.of(type, strings);
    }
    try {
      return DenseElementsAttr.of(
          type, hex == null ? numbers.build() : HexElements.unpack(hex, type));
    } catch (InvalidIrException e) {
      throw parser.error(position, e.getMessage());
    }
  }

  /** Reads nested lists without recursion. The first list at each depth sets the size for all. */
  private void readLists() {
    int rank = 0;
    while (parser.accept("[")) {
      rank++;
    }
    long[] sizes = new long[rank];
    long[] counts = new long[rank];
    Arrays.fill(sizes, -1);
    int depth = rank - 1;
    while (depth >= 0) {
      for (; depth < rank - 1; counts[++depth] = 0) {
        if (!parser.accept("[")) {
          throw parser.expected("'[', as all elements must be nested equally deep");
        }
      }
      counts[depth] = parser.at("]") ? 0 : readRow();
      do {
        closeList(sizes, depth, counts[depth]);
        if (--depth >= 0) {
          counts[depth]++;
        }
      } while (depth >= 0 && !parser.accept(","));
    }
    shape.addAll(Shapes.listOf(sizes));
  }

  private long readRow() {
    long count = 0;
    do {
      readElement();
      count++;
    } while (parser.accept(","));
    return count;
  }

  private void closeList(long[] sizes, int depth, long count) {
    if (!parser.at("]")) {
      throw parser.expected("',' or ']'");
    }
    if (sizes[depth] >= 0 && sizes[depth] != count) {
      throw parser.error(
          "this list has the length " + count + ", but the one before it has " + sizes[depth]);
    }
    sizes[depth] = count;
    parser.expect("]");
  }

  private void readElement() {
    if (numbers == null) {
      if (parser.peek() != TokenKind.STRING) {
        throw parser.expected("a string, as " + elementType + " is no type of number");
      }
      strings.add(parser.string());
    } else if (elementType instanceof ComplexType) {
      if (!parser.accept("(")) {
        throw parser.expected("a complex number, as (real, imaginary)");
      }
      parser.scalar(numbers);
      parser.expect(",");
      parser.scalar(numbers);
      parser.expect(")");
    } else {
      parser.scalar(numbers);
    }
  }
}
