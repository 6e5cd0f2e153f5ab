package dev.irdl.memref;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.UnrankedMemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.Collections;
import java.util.List;

/** Sees the elements of a buffer in a shape that is read from another buffer. */
@OpDef(
    name = "reshape",
    format = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
public abstract class ReshapeOp extends Operation implements BufferView, HasEffects, NamesResults {
  @AnyOf({SignlessInteger.class, Index.class})
  @interface Size {}

  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value source();

  /** The buffer that holds the new sizes. */
  @Operand
  @OneDimensional
  @ElementsOf(Size.class)
  public abstract Value shape();

  /** The view. */
  @Result
  @Base(BaseMemRefType.class)
  public abstract Value result();

  /**
   * Reshapes a buffer. The result has dynamic sizes, and a rank if the shape's length is static.
   */
  @Factory
  static Value reshape(IrBuilder builder, Value source, Value shape) {
    BaseMemRefType from = MemRefValues.baseTypeOf(source);
    MemRefType sizes = MemRefValues.typeOf(shape);
    Type type =
        sizes.hasStaticShape()
            ? Strides.plainViewOf(
                from,
                Collections.nCopies(Math.toIntExact(sizes.elementCount()), ShapedType.DYNAMIC))
            : UnrankedMemRefType.of(from.elementType(), from.memorySpace());
    return MemRef.reshape(builder, source, shape, type);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(shape()));
  }

  @Override
  public String resultName(int index) {
    return "reshape";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSameElements(source(), result(), check);
    MemRefValues.requireIdentityLayout(source(), check);
    MemRefValues.requireIdentityLayout(result(), check);
    ShapedValues.requireRankFrom(shape(), result(), check);
  }

  @Override
  public Value viewed() {
    return source();
  }
}
