package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.arith.Arith;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Takes a view apart into the numbers that a {@link ReinterpretCastOp} puts together. */
@OpDef(
    name = "extract_strided_metadata",
    traits = Pure.class,
    equalResultSizes = true,
    format = "$source `:` type($source) `->` type(results) attr-dict")
public abstract class ExtractStridedMetadataOp extends Operation
    implements BufferView, NamesResults {
  /** The view. */
  @Operand
  @Strided
  public abstract Value source();

  /** The start of the memory that it looks into, as a memref of rank 0. */
  @Result
  public abstract Value base();

  /** How many elements from there the first one is. */
  @Result
  @Index
  public abstract Value offset();

  /** The size of each dimension. */
  @Result
  public abstract List<Value> sizes();

  /** The stride of each dimension. */
  @Result
  public abstract List<Value> strides();

  @Infer("base")
  static Type baseType(MemRefType source) {
    return Strides.plainViewOf(source, List.of());
  }

  @Infer("sizes")
  static List<Type> sizeTypes(MemRefType source) {
    return Collections.nCopies(source.rank(), Types.INDEX);
  }

  @Infer("strides")
  static List<Type> strideTypes(MemRefType source) {
    return sizeTypes(source);
  }

  @Override
  public String resultName(int index) {
    return switch (index) {
      case 0 -> "base_buffer";
      case 1 -> "offset";
      case 2 -> "sizes";
      default -> index == 2 + sizes().size() ? "strides" : "";
    };
  }

  /**
   * Returns what the source's type says of the offset, the sizes and the strides, in that order.
   */
  List<Long> statedNumbers() {
    MemRefType type = MemRefValues.typeOf(source());
    StridedLayoutAttr layout = Strides.of(type);
    List<Long> numbers = new ArrayList<>(List.of(layout.offset()));
    numbers.addAll(type.shape());
    numbers.addAll(layout.strides());
    return numbers;
  }

  @Canonicalize
  boolean useConstantsOfType(Rewriter rewriter) {
    boolean changed = false;
    List<Long> numbers = statedNumbers();
    for (int i = 0; i < numbers.size(); i++) {
      Value result = getResult(i + 1);
      if (result.hasUses() && !Sizes.isDynamic(numbers.get(i))) {
        rewriter.replaceAllUses(result, Arith.constant(rewriter, numbers.get(i), Types.INDEX));
        changed = true;
      }
    }
    return changed;
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    Value uncast = CastPatterns.rankedSourceOf(source());
    return uncast != null
        && MemRefValues.typeOf(uncast).strided().isPresent()
        && CastPatterns.setOperand(this, 0, uncast, rewriter);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
