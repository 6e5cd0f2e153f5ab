package dev.irdl.scf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.scf.internal.rewrite.Inlining;
import dev.irdl.scf.internal.rewrite.YieldPatterns;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the region whose case is equal to an index, or else a default region. */
@OpDef(
    name = "index_switch",
    traits = {RecursiveEffects.class, ScfFlattener.class},
    format =
        """
        $selector attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions)
        `\\n` `` `default` $defaultRegion
        """)
public abstract class IndexSwitchOp extends Operation implements RegionBranch.Carrying {
  /** The index that is compared with each case. */
  @Operand
  @Index
  public abstract Value selector();

  /** The number of each case, all different. */
  @Property
  public abstract List<Long> cases();

  /** What the region that ran has yielded. */
  @Result
  public abstract List<Value> results();

  /** What runs if no case matches. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class,
      implicit = true)
  public abstract Region defaultRegion();

  /** What runs for each case. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class)
  public abstract List<Region> caseRegions();

  /**
   * Inserts an {@code scf.index_switch} with a block for each case and for the default. Without
   * results, those already end with a yield.
   */
  @Factory("indexSwitch")
  static IndexSwitchOp create(
      IrBuilder builder, Value selector, List<Long> cases, List<? extends Type> resultTypes) {
    List<Region> regions = Stream.generate(Region::new).limit(cases.size()).toList();
    IndexSwitchOp op =
        Scf.indexSwitchBuilder(selector, cases, resultTypes).caseRegions(regions).insert(builder);
    regions.forEach(region -> Bodies.addBranch(op, region));
    return op;
  }

  /** Inserts an {@code scf.index_switch}, as the overload that takes a list of types does. */
  @Factory("indexSwitch")
  static IndexSwitchOp create(
      IrBuilder builder, Value selector, List<Long> cases, Type... resultTypes) {
    return create(builder, selector, cases, List.of(resultTypes));
  }

  /** Returns the block that runs when the selector has a value. */
  public Block blockFor(long value) {
    return regionFor(value).getEntry();
  }

  private Region regionFor(long value) {
    int position = cases().indexOf(value);
    return position < 0 ? defaultRegion() : caseRegions().get(position);
  }

  @Override
  public List<Successor> entries(Constants known) {
    if (known.of(selector()).orElse(null) instanceof IntegerAttr number) {
      return List.of(Successor.into(regionFor(number.longValue())));
    }
    return getRegions().stream().map(Successor::into).toList();
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    return List.of(Successor.past().passing(terminator.getOperands()));
  }

  @Override
  protected void verify(Verification check) {
    List<Long> cases = cases();
    int regions = caseRegions().size();
    check.require(
        cases.size() == regions, "has %s cases, but %s regions for them", cases.size(), regions);
    Set<Long> seen = new HashSet<>();
    for (Long value : cases) {
      check.require(seen.add(value), "has case %s twice", value);
    }
  }

  @Canonicalize
  boolean resolveKnownCase(Rewriter rewriter) {
    OptionalLong known = Match.integer(selector());
    return known.isPresent()
        && Inlining.replace(this, blockFor(known.getAsLong()), List.of(), rewriter);
  }

  @Canonicalize
  boolean forwardResults(Rewriter rewriter) {
    return YieldPatterns.forwardResults(this, rewriter);
  }

  @Canonicalize
  boolean dropUnusedResults(Rewriter rewriter) {
    return YieldPatterns.dropUnusedResults(this, rewriter);
  }

  @Parse("Cases")
  static void parseCases(OpParser parser, Slot<List<Long>> cases, Slot<List<Region>> regions) {
    List<Long> values = new ArrayList<>();
    List<Region> bodies = new ArrayList<>();
    while (parser.accept("case")) {
      values.add(parser.integer());
      bodies.add(parser.region());
    }
    cases.set(values);
    regions.set(bodies);
  }

  @Print("Cases")
  static void printCases(OpPrinter printer, List<Long> cases, List<Region> regions) {
    for (int i = 0; i < cases.size(); i++) {
      printer.newline().print("case ").print(cases.get(i)).print(' ').region(regions.get(i));
    }
  }
}
