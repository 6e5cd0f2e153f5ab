package example.notation;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parameter;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The dialect's ops, types and attributes. */
final class Definitions {
  private Definitions() {}

  @OpDef(name = "cmp", format = "`` $pred `(` $lhs `,` $rhs `)` attr-dict")
  abstract static class CmpOp extends Operation {
    @Property
    abstract Predicate pred();

    @Operand
    @Index
    abstract Value lhs();

    @Operand
    @Index
    abstract Value rhs();
  }

  @OpDef(name = "test", format = "$pred (`or` $others^)? attr-dict")
  abstract static class TestOp extends Operation {
    @Property
    abstract Optional<Predicate> pred();

    @Property
    abstract Optional<List<Predicate>> others();
  }

  @AttrDef(name = "range", format = "`(` $low `to` $high `)`")
  abstract static class RangeType implements Type {
    abstract long low();

    abstract long high();
  }

  @OpDef(name = "pick", format = "attr-dict `:` type($value)")
  abstract static class PickOp extends Operation {
    @Result
    @Base(RangeType.class)
    abstract Value value();
  }

  @AttrDef(name = "step", format = "`by` $size")
  abstract static class StepAttr implements Attribute {
    abstract long size();
  }

  /** Its text has no clear end. */
  @AttrDef(name = "sizes", format = "`of` $sizes")
  abstract static class SizesAttr implements Attribute {
    abstract List<Long> sizes();
  }

  @OpDef(name = "walk", format = "`` $step `,` $sizes `,` $count attr-dict")
  abstract static class WalkOp extends Operation {
    @Property
    abstract StepAttr step();

    @Property
    abstract SizesAttr sizes();

    @Property
    abstract long count();
  }

  /** Without its name, the step would start like the literal after it. */
  @OpDef(name = "move", format = "$step `by` $count attr-dict")
  abstract static class MoveOp extends Operation {
    @Property
    abstract Optional<StepAttr> step();

    @Property
    abstract long count();
  }

  @AttrDef(name = "chain", format = "`link` `(` $next `)`")
  abstract static class ChainAttr implements Attribute {
    abstract Optional<ChainAttr> next();
  }

  @AttrDef(name = "member", format = "`<` struct(params) `>`")
  abstract static class MemberAttr implements Attribute {
    abstract Set<DebugFlag> flags();

    abstract Optional<Long> line();
  }

  @OpDef(name = "fma", format = "(`math` `` $math^)? attr-dict")
  abstract static class FmaOp extends Operation {
    @Property(defaultValue = "finite")
    abstract Set<MathFlag> math();
  }

  @OpDef(
      name = "tile",
      format = "custom<Sizes>($outer, \"(\", \")\") custom<Sizes>($inner, \"[\", \"]\") attr-dict")
  abstract static class TileOp extends Operation {
    @Property
    abstract List<Long> outer();

    @Property
    abstract List<Long> inner();

    // snippet: strings
    @Parse("Sizes")
    static void parseSizes(AttrParser parser, Slot<List<Long>> sizes, String open, String close) {
      sizes.set(parser.list(open, close, parser::integer));
    }

    // end snippet

    @Print("Sizes")
    static void printSizes(AttrPrinter printer, List<Long> sizes, String open, String close) {
      printer.print(open).list(sizes, size -> printer.print(size)).print(close);
    }
  }

  @AttrDef(name = "features", format = "`<` `[` (`]`):($names^ `]`)? `>`")
  abstract static class FeaturesAttr implements Attribute {
    @Parameter(defaultValue = "[]")
    abstract List<String> names();
  }

  @OpDef(name = "wait", format = "(`forever`):($ticks^ (`or` $signal^)?)? attr-dict")
  abstract static class WaitOp extends Operation {
    @Property
    abstract Optional<Long> ticks();

    @Property
    abstract Optional<String> signal();
  }

  @OpDef(name = "end-of-body", traits = Terminator.class)
  abstract static class EndOp extends Operation {}

  @OpDef(name = "map", format = "$body attr-dict")
  abstract static class MapOp extends Operation implements NamesArguments {
    abstract Region body();

    @Override
    public String argumentName(Block block, int index) {
      if (block.getArgument(index).getType().equals(Types.INDEX)) {
        return "";
      }
      return index < block.getArgumentCount() - 1 ? "in" : "out";
    }
  }

  @AttrDef(name = "call", format = "`<` `(` $argument `)` ` ` $result `>`")
  abstract static class CallType implements Type {
    abstract Type argument();

    abstract Type result();
  }

  @AttrDef(name = "slot", format = "`<` (`id` $id^ `,` ` `)? $size $align `>`")
  abstract static class SlotType implements Type {
    abstract Optional<Long> id();

    abstract long size();

    abstract Optional<Long> align();
  }

  @AttrDef(name = "bank", format = "`<` (`id` $id^)? $size `>`")
  abstract static class BankType implements Type {
    abstract Optional<Long> id();

    abstract long size();
  }
}
