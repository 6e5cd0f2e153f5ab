package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;

/** A tensor with a known number of dimensions: {@code tensor<4x?xf32>}. */
@AttrDef(name = "tensor", keyword = "tensor")
public abstract class RankedTensorType implements TensorType {
  @Override
  public abstract List<Long> shape();

  @Override
  public abstract Type elementType();

  /** Returns what another dialect has attached, such as the format of a sparse tensor. */
  public abstract Optional<Attribute> encoding();

  /** Returns the type with these sizes. */
  public static RankedTensorType of(Type elementType, long... shape) {
    return of(Shapes.listOf(shape), elementType);
  }

  /** Returns the type with these sizes. */
  public static RankedTensorType of(List<Long> shape, Type elementType) {
    return of(shape, elementType, Optional.empty());
  }

  /** Returns the type with these sizes and perhaps an encoding. */
  public static RankedTensorType of(
      List<Long> shape, Type elementType, Optional<Attribute> encoding) {
    return Builtin.rankedTensorType(shape, elementType, encoding);
  }

  @Override
  public RankedTensorType withElementType(Type elementType) {
    return of(shape(), elementType, encoding());
  }

  @Override
  public RankedTensorType withShape(List<Long> shape) {
    return of(shape, elementType(), encoding());
  }

  @Override
  public void verify(Verification check) {
    Shapes.verify(shape(), check);
    check.require(TensorType.canHold(elementType()), "cannot hold %s", elementType());
  }

  @Parse
  static TensorType parse(AttrParser parser) {
    parser.expect("<");
    List<Long> shape = Shapes.acceptUnranked(parser) ? null : Shapes.parse(parser);
    Type elementType = parser.type();
    Optional<Attribute> encoding = Optional.empty();
    if (parser.accept(",") && !parser.at(">")) {
      if (shape == null) {
        throw parser.error("a tensor with no rank cannot have an encoding");
      }
      encoding = Optional.of(parser.attribute());
    }
    parser.expect(">");
    return shape == null ? UnrankedTensorType.of(elementType) : of(shape, elementType, encoding);
  }

  @Print
  void print(AttrPrinter printer) {
    Shapes.open(this, printer);
    if (encoding().isPresent()) {
      printer.print(", ").print(encoding().get());
    }
    printer.print('>');
  }
}
