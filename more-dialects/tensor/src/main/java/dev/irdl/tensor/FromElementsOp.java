package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes a tensor of a static shape from all its elements. */
@OpDef(
    name = "from_elements",
    traits = Pure.class,
    format = "$elements attr-dict `:` type($result)")
public abstract class FromElementsOp extends Operation implements Foldable, NamesResults {
  @Var
  @interface Element {}

  /** The elements, with the last index changing fastest. */
  @Operand
  @Element
  public abstract List<Value> elements();

  /** The tensor. */
  @Result
  @Ranked
  @ElementsOf(Element.class)
  public abstract Value result();

  /** Makes a tensor of one dimension from its elements. */
  @Factory
  static Value fromElements(IrBuilder builder, Value first, Value... others) {
    List<Value> elements = Stream.concat(Stream.of(first), Stream.of(others)).toList();
    return Tensor.fromElements(
        builder, elements, RankedTensorType.of(first.getType(), elements.size()));
  }

  @Override
  public String resultName(int index) {
    return "from_elements";
  }

  @Override
  protected void verify(Verification check) {
    RankedTensorType type = Tensors.typeOf(result());
    check.require(type.hasStaticShape(), "needs a type with a static shape, not %s", type);
    check.require(
        type.elementCount() == elements().size(),
        "needs %s elements for %s, but has %s",
        type.elementCount(),
        type,
        elements().size());
  }

  @Override
  public Fold fold() {
    RankedTensorType type = Tensors.typeOf(result());
    List<Attribute> numbers = new ArrayList<>();
    for (Value element : elements()) {
      Attribute number = Tensors.numberOf(element);
      if (number == null) {
        return Fold.none();
      }
      numbers.add(number);
    }
    return Types.isScalar(type.elementType())
        ? Fold.to(DenseElementsAttr.of(type, numbers))
        : Fold.none();
  }
}
