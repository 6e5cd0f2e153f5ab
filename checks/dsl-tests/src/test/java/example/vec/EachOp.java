package example.vec;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;

/** Runs its body for each lane. */
@OpDef(
    name = "each",
    traits = RecursiveEffects.class,
    format = "$pack `:` type($pack) $body attr-dict")
public abstract class EachOp extends Operation {
  @Var
  @interface L {}

  @Operand
  @Param(base = PackType.class, names = "lane", of = L.class)
  public abstract Value pack();

  @RegionDef(minBlocks = 1, arguments = L.class, terminator = EndOp.class, implicit = true)
  public abstract Region body();

  /** Ends the body. */
  @OpDef(
      name = "end",
      traits = {Terminator.class, Pure.class},
      format = "attr-dict")
  @HasParent(EachOp.class)
  public abstract static class EndOp extends Operation {}
}
