package dev.irdl.cf;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.syntax.BranchTarget;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConditionalBranch;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RegionBranch;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Continues at the block of the first case that is equal to an integer, or else at a default. */
@OpDef(
    name = "switch",
    traits = Pure.class,
    format =
        """
        $selector `:` type($selector) `,` `[` `\\n`
        custom<Cases>(ref(type($selector)), $defaultDestination, $defaultArguments, type($defaultArguments),
            $case_values, $caseDestinations, $caseArguments, type($caseArguments))
        `]` attr-dict
        """)
public abstract class SwitchOp extends Operation implements ConditionalBranch, PartialSyntax {
  /** The integer that is compared with each case. */
  @Operand
  @Base(IntegerType.class)
  public abstract Value selector();

  /** The block to continue at if no case matches. */
  @SuccessorDef(operands = "defaultArguments")
  public abstract Block defaultDestination();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> defaultArguments();

  /** The number of each case, or nothing if there are no cases. */
  @Property(name = "case_values")
  public abstract Optional<DenseElementsAttr> caseValues();

  abstract void setCaseValues(Optional<DenseElementsAttr> values);

  /** The block to continue at for each case. */
  @SuccessorDef(operands = "caseArguments")
  public abstract List<Block> caseDestinations();

  /** For each case, the values for its block's arguments. */
  @Operand(segments = "case_operand_segments")
  public abstract List<List<Value>> caseArguments();

  /**
   * Inserts a {@code cf.switch}. Each case has a number, a block and a list of values for that
   * block's arguments.
   *
   * @throws InvalidIrException if the lists of the cases differ in length, or a number does not fit
   *     the selector's type
   */
  @Factory("switchOp")
  static SwitchOp create(
      IrBuilder builder,
      Value selector,
      Block defaultDestination,
      List<? extends Value> defaultArguments,
      List<Long> caseValues,
      List<Block> caseDestinations,
      List<? extends List<? extends Value>> caseArguments) {
    if (caseDestinations.size() != caseValues.size() || caseArguments.size() != caseValues.size()) {
      throw new InvalidIrException(
          "cannot build 'cf.switch' from "
              + caseValues.size()
              + " case values, "
              + caseDestinations.size()
              + " destinations and "
              + caseArguments.size()
              + " lists of arguments");
    }
    return Cf.switchBuilder(
            selector, defaultDestination, defaultArguments, caseDestinations, caseArguments)
        .caseValues(
            BranchTarget.pack(
                caseValues.stream()
                    .map(value -> IntegerAttr.of(value, selector.getType()))
                    .toList()))
        .insert(builder);
  }

  /** Returns the number of a case. */
  public IntegerAttr caseValue(int index) {
    return (IntegerAttr)
        caseValues().orElseThrow(() -> new IndexOutOfBoundsException(index)).get(index);
  }

  /** Returns the number of cases, the default not counted. */
  public int caseCount() {
    return getSuccessorCount() - 1;
  }

  /** Returns the edge that is taken when the selector has a value. */
  public Edge edgeFor(IntegerAttr value) {
    for (int i = 0; i < caseCount(); i++) {
      if (caseValue(i).equals(value)) {
        return getEdge(i + 1);
      }
    }
    return getEdge(0);
  }

  @Override
  protected void verify(Verification check) {
    long count = 0;
    if (caseValues().isPresent()) {
      ShapedType type = caseValues().get().type();
      check.require(
          type.elementType().equals(selector().getType()),
          "compares a selector of type %s with cases of type %s",
          selector().getType(),
          type.elementType());
      count = caseValues().get().size();
    }
    check.require(
        count == caseCount(),
        "has %s case values, but %s destinations for them",
        count,
        caseCount());
  }

  /** The syntax lists the cases without their shape, and reads them as a vector. */
  @Override
  public void respell() {
    setCaseValues(
        BranchTarget.pack(IntStream.range(0, caseCount()).mapToObj(this::caseValue).toList()));
  }

  @Canonicalize
  boolean resolveKnownSelector(Rewriter rewriter) {
    return SwitchPatterns.resolveKnownSelector(this, rewriter);
  }

  @Canonicalize
  boolean dropNeedlessCases(Rewriter rewriter) {
    return SwitchPatterns.dropNeedlessCases(this, rewriter);
  }

  @Canonicalize
  boolean skipForwardingBlocks(Rewriter rewriter) {
    return BranchPatterns.skipForwardingCases(this, rewriter);
  }

  @Override
  public Optional<Edge> takenEdge(RegionBranch.Constants known) {
    return known.of(selector()).orElse(null) instanceof IntegerAttr number
        ? Optional.of(edgeFor(number))
        : Optional.empty();
  }
}
