package dev.irdl.dsl.kit;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.List;
import java.util.Optional;

/** Ops with regions and successors. */
public final class Control {
  private Control() {}

  /** Holds any blocks. */
  @OpDef(name = "scope", traits = IsolatedFromAbove.class, format = "attr-dict-with-keyword $body")
  public abstract static class Scope extends Operation {
    public abstract Region body();
  }

  /** Ends a block. */
  @OpDef(
      name = "yield",
      traits = Terminator.class,
      format = "attr-dict ($values^ `:` type($values))?")
  public abstract static class Yield extends Operation {
    @Operand
    public abstract List<Value> values();
  }

  /** Has entry arguments and a result that follow from its operand, and an implicit terminator. */
  @OpDef(name = "map", format = "$input `:` type($input) $body (`else` $otherwise^)? attr-dict")
  public abstract static class Mapped extends Operation {
    @Var
    @interface T {}

    @Operand
    @T
    public abstract Value input();

    @Result
    @T
    public abstract Value output();

    @RegionDef(
        minBlocks = 1,
        arguments = {Index.class, T.class},
        terminator = Yield.class,
        implicit = true)
    public abstract Region body();

    @RegionDef(
        maxBlocks = 1,
        arguments = {},
        terminator = Yield.class)
    public abstract Region otherwise();
  }

  /** Derives its results and its entry arguments with methods. */
  @OpDef(name = "loop", format = "`(` $inits `)` `:` `[` type($inits) `]` $body attr-dict")
  public abstract static class Loop extends Operation {
    @Operand
    public abstract List<Value> inits();

    @Result
    public abstract List<Value> finals();

    @RegionDef(minBlocks = 1, terminator = Yield.class, implicit = true)
    @Not(VecType.class)
    public abstract Region body();

    @Infer("finals")
    static List<Type> finalTypes(List<Type> inits) {
      return inits;
    }

    @Infer("body")
    static List<Type> carried(List<Type> finals) {
      return finals;
    }
  }

  /** Has variadic regions. */
  @OpDef(name = "cases", format = "attr-dict-with-keyword regions")
  public abstract static class Cases extends Operation {
    public abstract Region first();

    public abstract List<Region> others();
  }

  /** Has an optional region. */
  @OpDef(name = "try", format = "$handler attr-dict-with-keyword")
  public abstract static class Try extends Operation {
    public abstract Optional<Region> handler();
  }

  /** Forwards operands to one block and to many. */
  @OpDef(
      name = "switch",
      format =
          """
      $fallback (`(` $passed^ `:` type($passed) `)`)? `[` $targets `]` $forwarded `:` type($forwarded) attr-dict""")
  public abstract static class Switch extends Operation {
    @Operand
    public abstract List<Value> passed();

    @Operand
    public abstract List<List<Value>> forwarded();

    @SuccessorDef(operands = "passed")
    public abstract Block fallback();

    @SuccessorDef(operands = "forwarded")
    public abstract List<Block> targets();

    public abstract void setFallback(Block block);
  }

  /** Ends with successors, which look like the label of the next block. */
  @OpDef(name = "jump", format = "attr-dict successors")
  public abstract static class Jump extends Operation {
    public abstract List<Block> targets();
  }
}
