package dev.irdl.tensor;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.Regrouping;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.List;

/** An op that yields a tensor with its dimensions split or merged. */
@OpBase(traits = Pure.class)
public abstract class ReassociativeReshapeOp extends Operation
    implements Regrouping, Foldable, NamesResults {
  ReassociativeReshapeOp() {}

  /** The tensor. */
  @Override
  @Operand
  @Ranked
  public abstract Value source();

  /** Which dimensions of the higher rank make up each one of the lower. */
  @Override
  @Property(storage = DimensionGroups.AsArrays.class)
  public abstract DimensionGroups reassociation();

  /** The same elements in the new shape. */
  @Override
  @Result
  @Ranked
  public abstract Value result();

  final void verifyGroups(Value expanded, Value collapsed, Verification check) {
    ShapedValues.requireSameElements(source(), result(), check);
    List<Integer> groups = reassociation().groupSizes();
    check.require(!groups.contains(0), "cannot have an empty group");
    // MLIR lets a tensor of any shape stand for one of rank 0.
    if (!groups.isEmpty() || Tensors.typeOf(collapsed).rank() > 0) {
      reassociation().requireCollapses(Tensors.typeOf(expanded), Tensors.typeOf(collapsed), check);
    }
  }

  @Override
  public Fold fold() {
    RankedTensorType type = Tensors.typeOf(result());
    return ConstantLike.valueOf(source()) instanceof DenseElementsAttr dense
            && type.hasStaticShape()
            && type.elementCount() == dense.size()
        ? Fold.to(DenseElementsAttr.of(type, dense.scalars()))
        : foldToSource();
  }
}
