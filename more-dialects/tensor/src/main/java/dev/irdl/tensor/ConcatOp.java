package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.List;

/** Joins tensors along one dimension. Their other sizes must be equal. */
@OpDef(
    name = "concat",
    traits = Pure.class,
    format = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")
public abstract class ConcatOp extends Operation implements Foldable, NamesResults {
  /** The dimension along which they are joined. */
  @Property
  @Range(min = 0)
  public abstract long dim();

  /** The tensors, of which there is at least one. */
  @Operand
  @Ranked
  public abstract List<Value> inputs();

  /** The joined tensor. */
  @Result
  @Ranked
  public abstract Value result();

  /** Joins tensors along a dimension. The result has each size that follows from theirs. */
  @Factory
  static Value concat(IrBuilder builder, long dim, List<? extends Value> inputs) {
    return Tensor.concat(builder, dim, inputs, typeFor(dim, inputs, Verification.INSTANCE));
  }

  private static RankedTensorType typeFor(
      long dim, List<? extends Value> inputs, Verification check) {
    check.require(!inputs.isEmpty(), "needs at least one tensor to join");
    Value first = inputs.get(0);
    List<Long> shape = new ArrayList<>(Tensors.typeOf(first).shape());
    check.require(
        dim >= 0 && dim < shape.size(),
        "cannot join along dimension %s of %s",
        dim,
        first.getType());
    for (Value input : inputs.subList(1, inputs.size())) {
      RankedTensorType type = Tensors.typeOf(input);
      ShapedValues.requireSameElements(first, input, check);
      check.require(
          type.rank() == shape.size(), "needs the same rank in %s and %s", first.getType(), type);
      for (int i = 0; i < shape.size(); i++) {
        long known = shape.get(i);
        long size = type.dimSize(i);
        if (i == dim) {
          shape.set(i, Sizes.add(known, size));
        } else if (!Sizes.canBeEqual(known, size)) {
          throw check.error(
              "joins tensors whose dimension %s has the sizes %s and %s", i, known, size);
        } else if (Sizes.isDynamic(known)) {
          shape.set(i, size);
        }
      }
    }
    return RankedTensorType.of(shape, Tensors.typeOf(first).elementType());
  }

  @Override
  public String resultName(int index) {
    return "concat";
  }

  @Override
  protected void verify(Verification check) {
    RankedTensorType joined = typeFor(dim(), inputs(), check);
    RankedTensorType type = Tensors.typeOf(result());
    check.require(
        joined.elementType().equals(type.elementType()) && joined.hasCompatibleShape(type),
        "joins its tensors into %s, which cannot be %s",
        joined,
        type);
  }

  @Override
  public Fold fold() {
    return inputs().size() == 1 && inputs().get(0).getType().equals(result().getType())
        ? Fold.to(inputs().get(0))
        : Fold.none();
  }
}
