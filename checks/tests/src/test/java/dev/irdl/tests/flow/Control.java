package dev.irdl.tests.flow;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;
import java.util.List;
import java.util.Optional;

/** The functions and the control flow of the language. */
public final class Control {
  private Control() {}

  @OpDef(
      name = "procedure",
      traits = {IsolatedFromAbove.class, Symbol.class})
  public abstract static class Procedure extends Operation implements FunctionLike {
    @Property(name = Symbol.NAME, storage = SymbolName.class)
    public abstract String name();

    @Property(name = Symbol.VISIBILITY)
    public abstract Optional<String> visibility();

    @Override
    @Property
    public abstract FunctionType functionType();

    @Override
    public abstract void setFunctionType(FunctionType type);

    @Override
    public abstract Region body();
  }

  @OpDef(name = "invoke")
  public abstract static class Invoke extends Operation implements CallLike {
    @Override
    @Property
    public abstract SymbolRefAttr calledSymbol();

    @Override
    @Operand
    public abstract List<Value> callArguments();

    @Result
    public abstract List<Value> results();
  }

  @OpDef(name = "when", traits = RecursiveEffects.class)
  public abstract static class When extends Operation implements RegionBranch.Carrying {
    @Operand
    public abstract Value condition();

    @Result
    public abstract List<Value> results();

    public abstract Region whenTrue();

    public abstract Region whenFalse();

    @Override
    public List<Successor> entries(Constants known) {
      return known.of(condition()).orElse(null) instanceof IntegerAttr truth
          ? List.of(Successor.into(truth.isZero() ? whenFalse() : whenTrue()))
          : List.of(Successor.into(whenTrue()), Successor.into(whenFalse()));
    }

    @Override
    public List<Successor> successors(Operation terminator, Constants known) {
      return List.of(Successor.past().passing(terminator.getOperands()));
    }
  }

  @OpDef(name = "loop", traits = RecursiveEffects.class)
  public abstract static class Loop extends Operation implements RegionBranch.Carrying, LoopLike {
    @Operand
    public abstract List<Value> initial();

    @Result
    public abstract List<Value> results();

    public abstract Region body();

    @Override
    public List<Region> loopRegions() {
      return getRegions();
    }

    @Override
    public List<Successor> entries(Constants known) {
      return List.of(Successor.into(body()).passing(initial()));
    }

    @Override
    public List<Successor> successors(Operation terminator, Constants known) {
      Successor next = terminator instanceof Break ? Successor.past() : Successor.into(body());
      return List.of(next.passing(terminator.getOperands()));
    }
  }

  @OpDef(
      name = "end",
      traits = {Pure.class, YieldsToParent.class})
  public abstract static class End extends Operation {
    @Operand
    public abstract List<Value> values();
  }

  @OpDef(
      name = "break",
      traits = {Pure.class, Terminator.class})
  public abstract static class Break extends Operation implements RegionBranch.Exit {
    @Operand
    public abstract List<Value> values();

    @Override
    public Operation exitTarget() {
      return getAncestor(Loop.class).orElseThrow();
    }
  }

  @OpDef(
      name = "continue",
      traits = {Pure.class, Terminator.class})
  public abstract static class Continue extends Operation implements RegionBranch.Exit {
    @Operand
    public abstract List<Value> values();

    @Override
    public Operation exitTarget() {
      return getAncestor(Loop.class).orElseThrow();
    }
  }

  @OpDef(
      name = "return",
      traits = {Pure.class, ReturnLike.class})
  public abstract static class Return extends Operation implements RegionBranch.Exit {
    @Operand
    public abstract List<Value> values();

    @Override
    public Operation exitTarget() {
      return getAncestor(Procedure.class).orElseThrow();
    }
  }
}
