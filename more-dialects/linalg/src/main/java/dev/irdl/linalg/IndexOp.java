package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;

/** Yields the index of one loop of the structured op directly around it. */
@OpDef(
    name = "index",
    traits = {Pure.class, HasParent.ReadsParent.class},
    format = "$dim attr-dict `:` type($result)")
public abstract class IndexOp extends Operation implements Foldable, HasIntegerRanges {
  /** The number of the loop. */
  @Property(name = "dim")
  @Range(min = 0)
  public abstract long loop();

  /** The index. */
  @Result
  @Index
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    StructuredOp parent = StructuredOp.around(this, check);
    if (parent != null) {
      int loops = parent.iteratorTypes().size();
      check.require(
          loop() < loops,
          "asks for loop %s, but '%s' has only %s",
          loop(),
          parent.getName(),
          loops);
    }
  }

  private long loopSize() {
    return getParentOp() instanceof StructuredOp parent
        ? parent.loopSizes().get((int) loop())
        : ShapedType.DYNAMIC;
  }

  @Override
  public Fold fold() {
    return loopSize() == 1 ? Fold.to(IntegerAttr.of(0, Types.INDEX)) : Fold.none();
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    long size = loopSize();
    return IntegerRange.signed(Types.INDEX, 0, (size > 0 ? size : Long.MAX_VALUE) - 1);
  }
}
