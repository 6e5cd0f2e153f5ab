package dev.irdl.tensor;

import static java.util.Objects.requireNonNull;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.BiFunction;

/** Makes a tensor by computing each element from its indices. */
@OpDef(name = "generate", format = "$dynamicExtents $body attr-dict `:` type($result)")
public abstract class GenerateOp extends ComputingOp implements HasResultShape {
  /** A size for each dynamic dimension. */
  @Operand
  @Index
  public abstract List<Value> dynamicExtents();

  /** Makes a tensor of these sizes. The function builds an element from its indices. */
  @Factory
  static Value generate(
      IrBuilder builder, IndexList shape, BiFunction<IrBuilder, List<Value>, Value> element) {
    Block block = Tensors.elementBlock(builder, shape.size(), element);
    Type elementType = requireNonNull(block.getLast()).getOperand(0).getType();
    return Tensor.generateBuilder(
            shape.values(), RankedTensorType.of(shape.constants(), elementType))
        .body(new Region(block))
        .insert(builder)
        .result();
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(Tensors.typeOf(result()).shape(), dynamicExtents());
  }

  @Override
  public String resultName(int index) {
    return "generated";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSizeForEachDynamicDim(result(), dynamicExtents().size(), check);
    super.verify(check);
  }
}
