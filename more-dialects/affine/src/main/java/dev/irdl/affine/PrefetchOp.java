package dev.irdl.affine;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.I1;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Asks for an element to be brought into a cache. */
@OpDef(
    name = "prefetch",
    format =
        """
        $memref `` custom<AffineIndices>($map, $inputs) `,` custom<Access>($isWrite)
        `,` `locality` `<` $localityHint `>` `,` custom<Cache>($isDataCache)
        attr-dict `:` type($memref)
        """)
public abstract class PrefetchOp extends Operation implements Access, HasEffects {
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

  /** Asks for the element at the results of a map to be brought into the cache for data. */
  @Factory
  static PrefetchOp prefetch(
      IrBuilder builder, Value memref, AppliedMap indices, boolean isWrite, int localityHint) {
    return Affine.prefetch(
        builder,
        isWrite,
        localityHint,
        /* isDataCache= */ true,
        memref,
        indices.operands(),
        indices.attribute());
  }

  @Override
  protected void verify(Verification check) {
    Accesses.verify(this, check);
  }

  /** Returns a write, since an op that only reads and has no result would be removed. */
  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return Accesses.bypassCast(this, 0, rewriter);
  }
}
