package dev.irdl.builtin;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.spi.syntax.Elidable;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.List;

/**
 * A constant array that lists some elements by their indices, all others being zero: {@code
 * sparse<[[0, 1], [2, 2]], [5, 7]> : tensor<3x3xi32>}.
 */
@AttrDef(name = "sparse_elements", keyword = "sparse")
public abstract class SparseElementsAttr implements ElementsAttr, Elidable {
  /** Returns the type, whose shape is static. */
  @Override
  public abstract ShapedType type();

  /**
   * Returns a row of {@code i64} indices for each listed element. With one dimension they can also
   * be a flat list.
   */
  public abstract DenseElementsAttr indices();

  /** Returns the listed elements, as dense numbers or strings in one dimension. */
  @AnyOf({DenseElementsAttr.class, DenseStringElementsAttr.class})
  public abstract ElementsAttr values();

  /** Returns the constant that has these values at these indices. */
  public static SparseElementsAttr of(
      ShapedType type, DenseElementsAttr indices, ElementsAttr values) {
    return Builtin.sparseElementsAttr(type, indices, values);
  }

  @Override
  public long elidableElements() {
    return Math.max(indices().elidableElements(), ((Elidable) values()).elidableElements());
  }

  @Override
  public void verify(Verification check) {
    Shapes.requireStatic(type(), check);
    int rank = type().rank();
    ShapedType rows = indices().type();
    check.require(
        rows.elementType().equals(Types.I64)
            && (rows.rank() == 2 ? rows.dimSize(1) == rank : rows.rank() == 1 && rank == 1),
        "needs a row of %s i64 indices for each value, but the indices are a %s",
        rank,
        rows);
    check.require(
        values().type().shape().equals(List.of(rows.dimSize(0)))
            && values().type().elementType().equals(type().elementType()),
        "needs a list of %s values of type %s, but they are a %s",
        rows.dimSize(0),
        type().elementType(),
        values().type());
    long distinct = indices().isSplat() ? Math.min(rank, indices().size()) : indices().size();
    for (long i = 0; i < distinct; i++) {
      long index = indices().getLong(i);
      int dimension = (int) (i % rank);
      if (index < 0 || index >= type().dimSize(dimension)) {
        throw check.error("has the index %s, outside dimension %s of %s", index, dimension, type());
      }
    }
  }

  @Parse
  static SparseElementsAttr parse(AttrParser parser) {
    return DenseLiteral.withType(parser, type -> parseContent(parser, type));
  }

  private static SparseElementsAttr parseContent(AttrParser parser, ShapedType type) {
    boolean isEmpty = parser.at(">");
    if (parser.peek() == TokenKind.STRING) {
      throw parser.expected("indices");
    }
    DenseLiteral indices = new DenseLiteral(parser, Types.I64);
    if (!isEmpty) {
      parser.expect(",");
      if (parser.at(">")) {
        throw parser.expected("values");
      }
    }
    DenseLiteral values = new DenseLiteral(parser, type.elementType());
    List<Long> rows =
        indices.shape().isEmpty()
            ? List.of(isEmpty ? 0L : 1L, (long) type.rank())
            : indices.shape();
    List<Long> listed = values.shape().isEmpty() ? rows.subList(0, 1) : values.shape();
    return of(
        type,
        (DenseElementsAttr) indices.as(RankedTensorType.of(rows, Types.I64)),
        values.as(RankedTensorType.of(listed, type.elementType())));
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('<');
    DenseElementsAttr indices = indices();
    long count = indices.type().dimSize(0);
    if (count > 0) {
      if (indices.size() == 0) {
        printer.print("[[]").print(", []".repeat((int) count - 1)).print(']');
      } else {
        // A lone index reads back as one row, which is too few for values that differ.
        boolean isLone = indices.isSplat() && ((Elidable) values()).elidableElements() == 0;
        DenseWriter.nested(indices.type(), isLone, printer, i -> printer.print(indices.getLong(i)));
      }
      DenseWriter.write(values(), printer.print(", "));
    }
    printer.print('>');
  }
}
