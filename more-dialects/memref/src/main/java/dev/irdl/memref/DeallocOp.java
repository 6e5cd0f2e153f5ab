package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Frees a buffer that was allocated on the heap. */
@OpDef(name = "dealloc", format = "$memref attr-dict `:` type($memref)")
public abstract class DeallocOp extends Operation implements HasEffects {
  /** The buffer. */
  @Operand
  @Base(BaseMemRefType.class)
  public abstract Value memref();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.free(memref()));
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 0, rewriter);
  }
}
