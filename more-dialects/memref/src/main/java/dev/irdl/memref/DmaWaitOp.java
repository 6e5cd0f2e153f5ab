package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Waits for the end of the transfer that a {@link DmaStartOp} began with the same tag. */
@OpDef(name = "dma_wait", format = "$tag `[` $indices `]` `,` $count attr-dict `:` type($tag)")
public abstract class DmaWaitOp extends Operation implements HasEffects {
  /** The buffer of tags. */
  @Operand
  @Base(MemRefType.class)
  public abstract Value tag();

  /** One index for each dimension of that buffer. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** The number of elements being copied. */
  @Operand
  @Index
  public abstract Value count();

  /** Returns a read and a write of any memory, since the transfer goes on until this op ends. */
  @Override
  public List<Effect> effects() {
    return List.of(new Effect(Effect.Kind.READ, null), new Effect(Effect.Kind.WRITE, null));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(tag(), indices(), check);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 0, rewriter);
  }
}
