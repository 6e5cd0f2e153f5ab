package dev.irdl.llvm;

import static java.util.Objects.requireNonNull;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.syntax.BranchTarget;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConditionalBranch;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RegionBranch;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Continues at the block of the case that is equal to an integer, or else at a default. */
@OpDef(
    name = "switch",
    traits = Pure.class,
    format =
        """
        $selector `:` type($selector) `,` $defaultBlock (`(` $defaultArguments^ `:` type($defaultArguments) `)`)?
        custom<Cases>(ref(type($selector)), $case_values, $caseBlocks, $caseArguments, type($caseArguments))
        attr-dict
        """)
public abstract class SwitchOp extends Operation
    implements ConditionalBranch, HasBranchWeights, PartialSyntax {
  /** The integer. */
  @Operand
  @SignlessInteger
  public abstract Value selector();

  /** The block for all other numbers. */
  @SuccessorDef(operands = "defaultArguments")
  public abstract Block defaultBlock();

  /** The values for that block's arguments. */
  @Operand
  public abstract List<Value> defaultArguments();

  /** The number of each case, unless there are none. */
  @Property(name = "case_values")
  public abstract Optional<DenseElementsAttr> caseValues();

  /** The block of each case. */
  @SuccessorDef(operands = "caseArguments")
  public abstract List<Block> caseBlocks();

  /** For each case, the values for its block's arguments. */
  @Operand(segments = "case_operand_segments")
  public abstract List<List<Value>> caseArguments();

  /**
   * Inserts an {@code llvm.switch} to blocks that take no arguments, with the cases in ascending
   * order.
   */
  @Factory
  static SwitchOp switchOp(
      IrBuilder builder, Value selector, Block defaultBlock, Map<Long, Block> cases) {
    List<Long> numbers = cases.keySet().stream().sorted().toList();
    return Llvm.switchBuilder(
            selector,
            defaultBlock,
            List.of(),
            numbers.stream().map(number -> requireNonNull(cases.get(number))).toList(),
            Collections.nCopies(cases.size(), List.of()))
        .caseValues(
            BranchTarget.pack(
                numbers.stream()
                    .map(number -> IntegerAttr.of(number, selector.getType()))
                    .toList()))
        .insert(builder);
  }

  private List<IntegerAttr> numbers() {
    return caseValues().map(DenseElementsAttr::elements).orElse(List.of()).stream()
        .map(IntegerAttr.class::cast)
        .toList();
  }

  @Override
  public Optional<Edge> takenEdge(RegionBranch.Constants known) {
    return known
        .of(selector())
        .filter(IntegerAttr.class::isInstance)
        .map(number -> getEdge(numbers().indexOf(number) + 1));
  }

  @Override
  protected void verify(Verification check) {
    long count = caseValues().map(DenseElementsAttr::size).orElse(0L);
    check.require(
        count == getSuccessorCount() - 1,
        "has %s cases, but %s blocks for them",
        count,
        getSuccessorCount() - 1);
    Type type =
        caseValues().map(values -> values.type().elementType()).orElse(selector().getType());
    check.require(
        type.equals(selector().getType()),
        "compares %s with cases of type %s",
        selector().getType(),
        type);
  }

  @Override
  public void respell() {
    setCaseValues(BranchTarget.pack(numbers()));
  }

  abstract void setCaseValues(Optional<DenseElementsAttr> values);
}
