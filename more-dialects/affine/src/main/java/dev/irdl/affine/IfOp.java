package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.affine.internal.maps.Simplification;
import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IntegerSetAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.builtin.affine.IntegerSet;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.check.Index;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Runs one of two regions, as its operands lie in an integer set or not. Its results are what that
 * region yields.
 */
@OpDef(name = "if", traits = RecursiveEffects.class)
public abstract class IfOp extends Operation
    implements AppliesMaps, Speculatable, RegionBranch.Carrying {
  private static final String CONDITION = "condition";

  /** A value for each dimension of the set, and then one for each symbol. */
  @Operand
  @Index
  public abstract List<Value> inputs();

  /** The points for which the first region runs. */
  @Property
  public abstract IntegerSetAttr condition();

  /** Changes the set. */
  public abstract void setCondition(IntegerSetAttr condition);

  /** What the region that ran has yielded. */
  @Result
  public abstract List<Value> results();

  /** What runs if the operands lie in the set. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class,
      implicit = true)
  public abstract Region thenRegion();

  /** What runs otherwise. It needs no block unless there are results. */
  @RegionDef(
      maxBlocks = 1,
      arguments = {},
      terminator = YieldOp.class,
      implicit = true)
  public abstract Region elseRegion();

  /** Returns the expressions of the set's conditions, with their operands. */
  public AppliedMap applied() {
    IntegerSet set = condition().set();
    List<AffineExpr> results = set.conditions().stream().map(IntegerSet.Condition::expr).toList();
    return new AppliedMap(new AffineMap(set.dimCount(), set.symbolCount(), results), inputs());
  }

  @Override
  public List<AppliedMap> appliedMaps() {
    return List.of(applied());
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        getResultCount() == 0 || !elseRegion().isEmpty(),
        "has results, so it needs an else region");
    OperandRules.verify(this, check);
  }

  @Override
  public boolean isSpeculatable() {
    return Evaluation.isAlwaysDefined(applied().map());
  }

  @Override
  public List<Successor> entries(Constants known) {
    Successor then = Successor.into(thenRegion());
    Successor otherwise = elseRegion().isEmpty() ? Successor.past() : Successor.into(elseRegion());
    AppliedMap applied = applied();
    boolean holds = true;
    for (IntegerSet.Condition condition : condition().set().conditions()) {
      OptionalLong value = Evaluation.constant(applied, condition.expr(), known);
      if (value.isEmpty()) {
        holds = false;
      } else if (condition.isEquality() ? value.getAsLong() != 0 : value.getAsLong() < 0) {
        return List.of(otherwise);
      }
    }
    return holds ? List.of(then) : List.of(then, otherwise);
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    return List.of(Successor.past().passing(terminator.getOperands()));
  }

  @Override
  public void prepareToCarry() {
    if (elseRegion().isEmpty()) {
      elseRegion()
          .append(new Block())
          .append(Affine.yieldBuilder(List.of()).withLocation(getLocation()).build());
    }
  }

  @Canonicalize
  boolean simplifyCondition(Rewriter rewriter) {
    AppliedMap simpler = Simplification.condition(applied());
    if (simpler.equals(applied())) {
      return false;
    }
    List<IntegerSet.Condition> conditions = new ArrayList<>();
    for (IntegerSet.Condition old : condition().set().conditions()) {
      conditions.add(
          new IntegerSet.Condition(simpler.results().get(conditions.size()), old.isEquality()));
    }
    rewriter.modify(
        this,
        () -> {
          setCondition(
              IntegerSetAttr.of(
                  new IntegerSet(
                      simpler.map().dimCount(), simpler.map().symbolCount(), conditions)));
          replaceOperands(simpler.operands());
        });
    return true;
  }

  @Parse
  static IfOp parse(OpParser parser) {
    IntegerSetAttr condition = parser.attribute(IntegerSetAttr.class);
    List<OperandRef> inputs =
        AffineSyntax.parseInputs(parser, condition.set().dimCount(), condition.set().symbolCount());
    return Affine.ifBuilder(
            parser.resolve(inputs, Types.INDEX), condition, parser.optionalArrowTypes())
        .thenRegion(MapText.parseBody(parser, List.of()))
        .elseRegion(parser.accept("else") ? MapText.parseBody(parser, List.of()) : new Region())
        .withAttributes(TrailingAttributes.parse(parser, List.of(CONDITION)))
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    AffineSyntax.printInputs(
        printer.print(' ').print(condition()), condition().set().dimCount(), inputs());
    printer.optionalArrowTypes(getResultTypes());
    printer.print(' ').region(thenRegion());
    if (!elseRegion().isEmpty()) {
      printer.print(" else ").region(elseRegion());
    }
    printer.attributesOf(this, CONDITION);
  }
}
