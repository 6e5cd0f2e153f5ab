package dev.irdl.tensor;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.ConstantLike;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The types and the constants of values that are tensors. */
final class Tensors {
  private Tensors() {}

  /** Returns the type of a ranked tensor, and refuses any other value that a builder was given. */
  static RankedTensorType typeOf(Value tensor) {
    if (tensor.getType() instanceof RankedTensorType type) {
      return type;
    }
    throw new InvalidIrException("expected a ranked tensor, but found " + tensor.getType());
  }

  /** Returns the element of a constant tensor that has only one, or null. */
  static @Nullable Attribute splatOf(Value tensor) {
    return ConstantLike.valueOf(tensor) instanceof DenseElementsAttr dense && dense.isSplat()
        ? dense.splatValue()
        : null;
  }

  /** Folds a result that has only elements of a source, if those are all one constant. */
  static Fold foldSplat(Value source, Value result) {
    Attribute element = splatOf(source);
    return element != null && result.getType() instanceof ShapedType type && type.hasStaticShape()
        ? Fold.to(DenseElementsAttr.splat(type, element))
        : Fold.none();
  }

  /** Returns the number that a value is known to be, or null. Dense elements hold nothing else. */
  static @Nullable Attribute numberOf(Value scalar) {
    Attribute constant = ConstantLike.valueOf(scalar);
    return constant instanceof IntegerAttr || constant instanceof FloatAttr ? constant : null;
  }

  /** Returns a block that takes indices, and yields what a function builds from them. */
  static Block elementBlock(
      IrBuilder builder, int rank, BiFunction<IrBuilder, List<Value>, Value> element) {
    Block block = new Block();
    List<Value> indices = new ArrayList<>(rank);
    for (int i = 0; i < rank; i++) {
      indices.add(block.addArgument(Types.INDEX, builder.location()));
    }
    IrBuilder inside = IrBuilder.atEnd(block);
    inside.setLocation(builder.location());
    Tensor.yieldOp(inside, element.apply(inside, List.copyOf(indices)));
    return block;
  }
}
