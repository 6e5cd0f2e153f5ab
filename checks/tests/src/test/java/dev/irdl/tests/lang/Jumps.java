package dev.irdl.tests.lang;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import java.util.List;

/** A loop of the language that only a break ends, and exits that state where they go. */
public final class Jumps {
  private Jumps() {}

  @OpDef(
      name = "loop",
      traits = RecursiveEffects.class,
      format =
          "(`[` $hints^ `:` type($hints) `]`)? `(` $initial `)` $body `:` functional-type($initial, $results) attr-dict")
  public abstract static class Loop extends Operation implements LoopLike, RegionBranch.Carrying {
    /** A second list, so that the op stores segment sizes. */
    @Operand
    public abstract List<Value> hints();

    @Operand
    public abstract List<Value> initial();

    @Result
    public abstract List<Value> results();

    public abstract Region body();

    @Override
    public List<Region> loopRegions() {
      return getRegions();
    }

    // snippet: ways
    @Override
    public List<Successor> entries(Constants known) {
      return List.of(Successor.into(body()).passing(initial()));
    }

    @Override
    public List<Successor> successors(Operation terminator, Constants known) {
      Successor way = terminator instanceof Break ? Successor.past() : Successor.into(body());
      return List.of(way.passing(terminator.getOperands()));
    }
    // end snippet
  }

  @OpBase(
      traits = {Pure.class, Terminator.class},
      format = "attr-dict ($values^ `:` type($values))?")
  public abstract static class Jump extends Operation implements RegionBranch.Exit {
    @Operand
    public abstract List<Value> values();

    @Override
    public Operation exitTarget() {
      return getAncestor(Loop.class).orElseThrow();
    }
  }

  @OpDef(name = "break")
  public abstract static class Break extends Jump {}

  @OpDef(name = "continue")
  public abstract static class Continue extends Jump {}

  @OpDef(name = "leave")
  public abstract static class Leave extends Jump {
    @Override
    public Operation exitTarget() {
      return getAncestor(FunctionLike.class).orElseThrow().asOperation();
    }
  }
}
