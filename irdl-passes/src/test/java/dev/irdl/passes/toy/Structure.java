package dev.irdl.passes.toy;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.ReturnLike;
import java.util.List;
import java.util.Optional;

/** The ops that hold others, and those that pass control. */
public final class Structure {
  private Structure() {}

  @OpDef(
      name = "unit",
      traits = {IsolatedFromAbove.class, HoldsSymbols.class, NoTerminator.class},
      format = "$body attr-dict")
  public abstract static class Unit extends Operation {
    public abstract Region body();
  }

  @OpDef(
      name = "def",
      traits = {IsolatedFromAbove.class, Symbol.class},
      format = "$sym_name ($sym_visibility^)? `:` $functionType $body attr-dict")
  public abstract static class Def extends Operation implements FunctionLike {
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

    @Override
    public Optional<Operation> createJump(Block target, List<Value> arguments) {
      return Optional.of(Toy.jumpBuilder(target, arguments).build());
    }
  }

  @OpDef(
      name = "call",
      format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $results)")
  public abstract static class Call extends Operation implements CallLike, SymbolUser {
    @Property
    public abstract SymbolRefAttr callee();

    @Operand
    public abstract List<Value> arguments();

    @Result
    public abstract List<Value> results();

    @Override
    public SymbolRefAttr calledSymbol() {
      return callee();
    }

    @Override
    public List<Value> callArguments() {
      return arguments();
    }

    @Override
    public void verifySymbolUses(SymbolTables symbols, Verification check) {
      check.require(symbols.lookup(this, callee()).isPresent(), "calls nothing");
    }
  }

  @OpDef(
      name = "end",
      traits = {Pure.class, ReturnLike.class},
      format = "`(` ($values^ `:` type($values))? `)` attr-dict")
  public abstract static class End extends Operation {
    @Operand
    public abstract List<Value> values();
  }

  @OpDef(name = "jump", format = "$target `(` ($values^ `:` type($values))? `)` attr-dict")
  public abstract static class Jump extends Operation {
    @SuccessorDef(operands = "values")
    public abstract Block target();

    @Operand
    public abstract List<Value> values();
  }

  @OpDef(
      name = "next",
      traits = {Pure.class, ReturnLike.class},
      format = "attr-dict")
  public abstract static class Next extends Operation {}

  @OpDef(name = "loop", traits = RecursiveEffects.class, format = "$body attr-dict")
  public abstract static class Loop extends Operation implements LoopLike {
    @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = Next.class, implicit = true)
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
}
