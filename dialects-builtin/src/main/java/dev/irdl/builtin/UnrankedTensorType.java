package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** A tensor whose number of dimensions is not known: {@code tensor<*xf32>}. */
@AttrDef(name = "unranked_tensor", keyword = "tensor")
public abstract class UnrankedTensorType implements TensorType {
  @Override
  public abstract Type elementType();

  /** Returns the type with these elements. */
  public static UnrankedTensorType of(Type elementType) {
    return Builtin.unrankedTensorType(elementType);
  }

  @Override
  public boolean hasRank() {
    return false;
  }

  @Override
  public List<Long> shape() {
    throw Shapes.noRank(this);
  }

  @Override
  public UnrankedTensorType withElementType(Type elementType) {
    return of(elementType);
  }

  @Override
  public RankedTensorType withShape(List<Long> shape) {
    return RankedTensorType.of(shape, elementType());
  }

  @Override
  public void verify(Verification check) {
    check.require(TensorType.canHold(elementType()), "cannot hold %s", elementType());
  }

  @Parse
  static TensorType parse(AttrParser parser) {
    return RankedTensorType.parse(parser);
  }

  @Print
  void print(AttrPrinter printer) {
    Shapes.open(this, printer);
    printer.print('>');
  }
}
