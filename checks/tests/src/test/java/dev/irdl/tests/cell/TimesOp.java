package dev.irdl.tests.cell;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.RecursiveEffects;
import java.util.List;

/** Runs its body a number of times. */
@OpDef(
    name = "times",
    traits = {RecursiveEffects.class, NoTerminator.class},
    format = "$count $body attr-dict")
public abstract class TimesOp extends Operation implements LoopLike {
  @Property
  @Range(min = 0)
  public abstract long count();

  @RegionDef(minBlocks = 1)
  public abstract Region body();

  @Override
  public List<Region> loopRegions() {
    return List.of(body());
  }

  @Override
  public boolean alwaysEnds() {
    return true;
  }
}
