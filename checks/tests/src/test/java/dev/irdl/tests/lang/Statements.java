package dev.irdl.tests.lang;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/** The ops of the language. */
public final class Statements {
  private Statements() {}

  @OpDef(
      name = "fn",
      traits = {IsolatedFromAbove.class, Symbol.class},
      format = "$sym_name `:` $functionType $body attr-dict")
  public abstract static class Function extends Operation implements FunctionLike {
    @Property(name = Symbol.NAME, storage = SymbolName.class)
    public abstract String name();

    @Override
    @Property
    public abstract FunctionType functionType();

    @Override
    public abstract void setFunctionType(FunctionType type);

    @Override
    public abstract Region body();
  }

  @OpDef(name = "call", format = "$calledSymbol attr-dict")
  public abstract static class Call extends Operation implements CallLike {
    @Override
    @Property
    public abstract SymbolRefAttr calledSymbol();

    @Override
    public List<Value> callArguments() {
      return List.of();
    }
  }

  @OpDef(
      name = "return",
      traits = {Pure.class, ReturnLike.class},
      format = "attr-dict")
  public abstract static class Return extends Operation {}

  @OpDef(
      name = "stop",
      traits = {Pure.class, Terminator.class},
      format = "attr-dict")
  public abstract static class Stop extends Operation {}

  @OpDef(
      name = "yield",
      traits = {Pure.class, YieldsToParent.class},
      format = "attr-dict")
  public abstract static class Yield extends Operation {}

  @OpDef(
      name = "if",
      traits = {RecursiveEffects.class},
      format = "$condition $body attr-dict")
  public abstract static class If extends Operation {
    @Operand
    @I1
    public abstract Value condition();

    public abstract Region body();
  }

  @OpDef(
      name = "guard",
      traits = {RecursiveEffects.class},
      format = "$body attr-dict")
  public abstract static class Guard extends Operation {
    @RegionDef(terminator = Return.class)
    public abstract Region body();
  }

  @OpDef(
      name = "value",
      traits = {Pure.class},
      format = "$body attr-dict")
  public abstract static class PureValue extends Operation {
    @Result
    @I1
    public abstract Value result();

    public abstract Region body();
  }

  @OpDef(
      name = "repeat",
      traits = {RecursiveEffects.class},
      format = "$body attr-dict")
  public abstract static class Repeat extends Operation {
    public abstract Region body();
  }

  @OpDef(name = "local", format = "attr-dict")
  public abstract static class Local extends Operation implements HasEffects {
    @Result
    @I1
    public abstract Value slot();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.allocate(slot()));
    }
  }

  @OpDef(name = "use", format = "$condition attr-dict")
  public abstract static class Use extends Operation implements HasEffects {
    @Operand
    @I1
    public abstract Value condition();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.write(condition()));
    }
  }
}
