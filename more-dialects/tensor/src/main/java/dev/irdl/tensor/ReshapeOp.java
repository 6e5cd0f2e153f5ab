package dev.irdl.tensor;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.IntegerOrIndex;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.UnrankedTensorType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.Collections;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Yields the elements of a tensor in a shape that another tensor holds. */
@OpDef(
    name = "reshape",
    traits = Pure.class,
    format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
public abstract class ReshapeOp extends Operation implements Foldable, NamesResults {
  /** The tensor. */
  @Operand
  @Base(TensorType.class)
  public abstract Value source();

  /** The new sizes, in a tensor of rank 1. */
  @Operand
  @Ranked
  @ElementsOf(IntegerOrIndex.class)
  public abstract Value shape();

  /** The same elements in the new shape. */
  @Result
  @Base(TensorType.class)
  public abstract Value result();

  /**
   * Reshapes a tensor. The result has dynamic sizes, and a rank if the shape's length is static.
   */
  @Factory
  static Value reshape(IrBuilder builder, Value source, Value shape) {
    Type element = ShapedType.elementTypeOrSelf(source.getType());
    RankedTensorType sizes = Tensors.typeOf(shape);
    Type type =
        sizes.hasStaticShape()
            ? RankedTensorType.of(
                Collections.nCopies(Math.toIntExact(sizes.elementCount()), ShapedType.DYNAMIC),
                element)
            : UnrankedTensorType.of(element);
    return Tensor.reshape(builder, source, shape, type);
  }

  @Override
  public String resultName(int index) {
    return "reshape";
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        Tensors.typeOf(shape()).rank() == 1,
        "needs its sizes in a tensor of rank 1, not %s",
        shape().getType());
    ShapedValues.requireSameElements(source(), result(), check);
    ShapedValues.requireRankFrom(shape(), result(), check);
    check.require(
        haveSameCount(source(), result()),
        "needs the same number of elements in %s and %s",
        source().getType(),
        result().getType());
  }

  @Override
  public Fold fold() {
    return source().getType() instanceof RankedTensorType type
            && type.equals(result().getType())
            && (type.rank() <= 1 || listsSizesOf(type))
        ? Fold.to(source())
        : Tensors.foldSplat(source(), result());
  }

  /** Returns whether the shape is made of the source's own sizes. */
  private boolean listsSizesOf(RankedTensorType type) {
    return shape().getDefiningOp() instanceof FromElementsOp sizes
        && IntStream.range(0, type.rank()).allMatch(i -> isSize(sizes.getOperand(i), type, i));
  }

  private boolean isSize(Value size, RankedTensorType type, int dimension) {
    return size.getDefiningOp() instanceof DimOp query
        ? query.source().equals(source()) && query.dimension().equals(OptionalInt.of(dimension))
        : Match.integer(size).equals(OptionalLong.of(type.dimSize(dimension)));
  }

  @Canonicalize
  boolean reshapeOnce(Rewriter rewriter) {
    // With a dynamic shape between them, the two ends may disagree on the number of elements.
    if (Producers.of(source()) instanceof ReshapeOp first
        && haveSameCount(first.source(), result())) {
      rewriter.modify(this, () -> setOperand(0, first.source()));
      return true;
    }
    return false;
  }

  /** Returns whether two tensors could have the same number of elements. */
  private static boolean haveSameCount(Value one, Value other) {
    ShapedType first = (ShapedType) one.getType();
    ShapedType second = (ShapedType) other.getType();
    return !first.hasStaticShape()
        || !second.hasStaticShape()
        || first.elementCount() == second.elementCount();
  }
}
