package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effect.AllocatesOnHeap;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.Optional;

/** Frees a buffer and yields one of another size that starts with the same elements. */
@OpDef(
    name = "realloc",
    traits = AllocatesOnHeap.class,
    format = "$source (`(` $size^ `)`)? attr-dict `:` type($source) `to` type($result)")
public abstract class ReallocOp extends Operation implements HasEffects {
  /** The old buffer. */
  @Operand
  @OneDimensional
  public abstract Value source();

  /** The new size, if the result's type leaves it open. */
  @Operand
  @Index
  public abstract Optional<Value> size();

  /** The number of bytes that the new buffer's address is a multiple of. */
  @Property
  @Alignment
  public abstract Optional<Long> alignment();

  /** The new buffer. */
  @Result
  @OneDimensional
  public abstract Value result();

  /** Resizes a buffer to a constant number of elements. */
  @Factory
  static Value realloc(IrBuilder builder, Value source, long size) {
    Type type = MemRefValues.typeOf(source).withShape(List.of(size));
    return MemRef.reallocBuilder(source, type).insert(builder).result();
  }

  /** Resizes a buffer to a number of elements that is known at run time. */
  @Factory
  static Value realloc(IrBuilder builder, Value source, Value size) {
    Type type = MemRefValues.typeOf(source).withShape(List.of(ShapedType.DYNAMIC));
    return MemRef.reallocBuilder(source, type).size(size).insert(builder).result();
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(source()), Effect.free(source()), Effect.allocate(result()));
  }

  @Override
  protected void verify(Verification check) {
    MemRefValues.requireIdentityLayout(source(), check);
    MemRefValues.requireIdentityLayout(result(), check);
    MemRefValues.requireSameSpace(source(), result(), check);
    ShapedValues.requireSameElements(source(), result(), check);
    ShapedValues.requireSizeForEachDynamicDim(result(), size().isPresent() ? 1 : 0, check);
  }

  @Canonicalize
  boolean onlyFreeIfNeverRead(Rewriter rewriter) {
    if (!AllocationOp.eraseUsersIfNeverRead(result(), rewriter)) {
      return false;
    }
    MemRef.dealloc(rewriter, source());
    rewriter.erase(this);
    return true;
  }
}
