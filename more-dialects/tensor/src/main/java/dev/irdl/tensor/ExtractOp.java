package dev.irdl.tensor;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.List;

/** Reads one element of a tensor. */
@OpDef(
    name = "extract",
    traits = Pure.class,
    format = "$tensor `[` $indices `]` attr-dict `:` type($tensor)")
public abstract class ExtractOp extends Operation implements Foldable, NamesResults {
  @Var
  @interface Element {}

  /** The tensor. */
  @Operand
  @Ranked
  @ElementsOf(Element.class)
  public abstract Value tensor();

  /** The element's indices. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** The element. */
  @Result
  @Element
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "extracted";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(tensor(), indices(), check);
  }

  @Override
  public Fold fold() {
    Attribute splat = Tensors.splatOf(tensor());
    if (splat != null) {
      return Fold.to(splat);
    }
    Operation source = tensor().getDefiningOp();
    if (source instanceof InsertOp insert && isAt(insert.indices())) {
      return Fold.to(insert.scalar());
    }
    long position = position();
    if (position < 0) {
      return Fold.none();
    }
    if (source instanceof FromElementsOp list) {
      return Fold.to(list.getOperand((int) position));
    }
    return ConstantLike.valueOf(tensor()) instanceof DenseElementsAttr dense
        ? Fold.to(dense.get(position))
        : Fold.none();
  }

  private boolean isAt(List<Value> others) {
    return IndexList.ofValues(indices())
        .withConstantsFolded(index -> true)
        .equals(IndexList.ofValues(others).withConstantsFolded(index -> true));
  }

  /** Returns how many elements come before this one, or -1 if it is unknown or out of bounds. */
  private long position() {
    RankedTensorType type = Tensors.typeOf(tensor());
    long position = 0;
    for (int i = 0; i < type.rank(); i++) {
      long index = Match.integer(indices().get(i)).orElse(-1);
      if (index < 0 || index >= type.dimSize(i)) {
        return -1;
      }
      position = position * type.dimSize(i) + index;
    }
    return position;
  }
}
