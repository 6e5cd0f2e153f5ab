package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Asks for an element to be brought into a cache. */
@OpDef(
    name = "prefetch",
    format =
        """
        $memref `[` $indices `]` `,` custom<Access>($isWrite)
        `,` `locality` `<` $localityHint `>` `,` custom<Cache>($isDataCache)
        attr-dict `:` type($memref)
        """)
public abstract class PrefetchOp extends Operation implements HasEffects {
  /** The buffer. */
  @Operand
  @Base(MemRefType.class)
  public abstract Value memref();

  /** One index for each dimension. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** Whether the element is about to be written, rather than read. */
  @Property(storage = I1.class)
  public abstract boolean isWrite();

  /** How long the element is worth keeping, from 0 for not at all to 3. */
  @Property
  @Range(min = 0, max = 3)
  public abstract int localityHint();

  /** Whether the cache is that for data, rather than that for instructions. */
  @Property(storage = I1.class)
  public abstract boolean isDataCache();

  /** Returns a write, since an op that only reads and has no result would be removed. */
  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(memref(), indices(), check);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 0, rewriter);
  }
}
