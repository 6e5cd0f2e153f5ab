package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Index;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Surrounds a tensor with further elements, which its body computes. */
@OpDef(
    name = "pad",
    traits = Pure.class,
    format =
"""
$source (`nofold` $nofold^)? `low` `` custom<IndexList>($dynamicLow, $static_low)
`high` `` custom<IndexList>($dynamicHigh, $static_high)
$body attr-dict `:` type($source) `to` type($result)
""")
public abstract class PadOp extends ComputingOp implements Foldable, PartialSyntax {
  /** The tensor to surround. */
  @Operand
  @Ranked
  public abstract Value source();

  /** The amounts before it that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicLow();

  /** The amounts after it that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicHigh();

  /** The amounts before it, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_low")
  public abstract List<Long> staticLow();

  /** The amounts after it, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_high")
  public abstract List<Long> staticHigh();

  /** Whether the op stays even if it adds nothing, so that its result is a copy. */
  @Property
  public abstract boolean nofold();

  /** Surrounds a tensor with one value. */
  @Factory
  static Value pad(IrBuilder builder, Value source, IndexList low, IndexList high, Value padding) {
    return pad(builder, source, low, high, (inside, indices) -> padding);
  }

  /** Surrounds a tensor with elements that a function builds from their indices. */
  @Factory
  static Value pad(
      IrBuilder builder,
      Value source,
      IndexList low,
      IndexList high,
      BiFunction<IrBuilder, List<Value>, Value> element) {
    RankedTensorType from = Tensors.typeOf(source);
    List<Long> shape = paddedShape(from, low.constants(), high.constants(), Verification.INSTANCE);
    return Tensor.padBuilder(
            source,
            low.values(),
            high.values(),
            low.constants(),
            high.constants(),
            RankedTensorType.of(shape, from.elementType()))
        .body(new Region(Tensors.elementBlock(builder, from.rank(), element)))
        .insert(builder)
        .result();
  }

  private static List<Long> paddedShape(
      RankedTensorType source, List<Long> low, List<Long> high, Verification check) {
    check.require(
        low.size() == source.rank() && high.size() == source.rank(),
        "needs a low and a high amount for each dimension of %s, but has %s and %s",
        source,
        low.size(),
        high.size());
    return IntStream.range(0, source.rank())
        .mapToObj(i -> Sizes.add(source.dimSize(i), Sizes.add(low.get(i), high.get(i))))
        .toList();
  }

  /** Returns how many elements come before the source in each dimension. */
  public IndexList low() {
    return amounts(staticLow(), dynamicLow());
  }

  /** Returns how many elements come after the source in each dimension. */
  public IndexList high() {
    return amounts(staticHigh(), dynamicHigh());
  }

  /** As in MLIR, values beyond those that the numbers call for are ignored. */
  private static IndexList amounts(List<Long> constants, List<Value> values) {
    int needed = Collections.frequency(constants, ShapedType.DYNAMIC);
    return new IndexList(constants, values.subList(0, Math.min(needed, values.size())));
  }

  @Override
  public boolean fitsSyntax() {
    return low().values().size() + high().values().size() == getOperandCount() - 1;
  }

  @Override
  public String resultName(int index) {
    return "padded";
  }

  @Override
  protected void verify(Verification check) {
    List<Long> shape =
        paddedShape(Tensors.typeOf(source()), low().constants(), high().constants(), check);
    RankedTensorType type = Tensors.typeOf(result());
    if (type.rank() != shape.size() || !Sizes.follows(shape, type.shape())) {
      throw check.error(
          "pads its source to the shape %s, but yields %s", Sizes.describe(shape), type);
    }
    super.verify(check);
  }

  @Override
  public Fold fold() {
    // A negative amount at one end and a positive one at the other keep the type, but not the
    // tensor.
    boolean addsNothing =
        Tensors.typeOf(result()).hasStaticShape()
            && source().getType().equals(result().getType())
            && low().entries().stream()
                .map(IndexList.Entry::known)
                .allMatch(amount -> amount == 0 || Sizes.isDynamic(amount));
    return addsNothing && !nofold() ? Fold.to(source()) : Fold.none();
  }
}
