package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.YieldingScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.function.Consumer;

/** An {@code scf.if} whose branches are being built. What the first yields decides its outputs. */
public final class IfScope extends YieldingScope {
  private IfScope(IrBuilder builder, Value condition) {
    super(builder, Kind.CONDITIONAL, Scf.ifBuilder(condition, List.of()));
  }

  /** Opens a conditional, at the branch that runs if the condition holds. */
  @Factory
  static IfScope beginIf(IrBuilder builder, Value condition) {
    return new IfScope(builder, condition);
  }

  /** Builds a conditional whose first branch a lambda gives. */
  @Factory
  static IfScope ifThen(IrBuilder builder, Value condition, Consumer<? super IfScope> then) {
    return fill(beginIf(builder, condition), then);
  }

  /**
   * Builds a conditional whose branches two lambdas give. The scope that it returns has the
   * outputs.
   */
  @Factory
  static IfScope ifThenElse(
      IrBuilder builder,
      Value condition,
      Consumer<? super IfScope> then,
      Consumer<? super IfScope> otherwise) {
    return fill(
        beginIf(builder, condition),
        branches -> {
          then.accept(branches);
          branches.beginElse();
          otherwise.accept(branches);
        });
  }

  @Override
  public IfOp op() {
    return (IfOp) super.op();
  }

  /** Leaves the first branch, and moves to the one that runs if the condition does not hold. */
  public void beginElse() {
    requireNewest("begin its else branch");
    if (!op().elseRegion().isEmpty()) {
      throw error("cannot begin a second else branch");
    }
    enter(op().elseRegion());
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Scf.yieldBuilder(values);
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    List<Type> types = terminator.getOperandTypes();
    if (!builder().block().equals(op().thenBlock())) {
      if (!hasEarlyExit() || op().thenBlock().getLast() instanceof YieldOp) {
        requireSame(types, "else", op().thenBlock(), "then");
      }
    } else if (op().elseBlock().map(Block::getLast).orElse(null) instanceof YieldOp) {
      requireSame(types, "then", op().elseRegion().getEntry(), "else");
    }
  }

  private void requireSame(List<Type> types, String branch, Block other, String otherBranch) {
    if (!types.equals(yielded(other))) {
      throw error(
          "cannot yield %s from its %s branch: %s", types, branch, describe(other, otherBranch));
    }
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    if (!yielded(op().thenBlock()).isEmpty()) {
      throw error(
          "cannot end without a yield in its else branch: %s", describe(op().thenBlock(), "then"));
    }
    if (!outputTypes().isEmpty()) {
      throw error(
          "cannot end without a yield in its then branch: %s",
          describe(op().elseRegion().getEntry(), "else"));
    }
    return yieldOf(List.of());
  }

  @Override
  protected void complete() {
    List<Type> types = outputTypes();
    if (!types.isEmpty() && op().elseRegion().isEmpty()) {
      throw error("cannot end without an else branch: %s", describe(op().thenBlock(), "then"));
    }
    op().addResults(types);
  }

  /** The first branch need not yield if it is left early. */
  private List<Type> outputTypes() {
    List<Type> first = yielded(op().thenBlock());
    return first.isEmpty() ? op().elseBlock().map(IfScope::yielded).orElse(first) : first;
  }

  private static List<Type> yielded(Block branch) {
    return branch.getLast() instanceof YieldOp last ? last.getOperandTypes() : List.of();
  }

  private static String describe(Block branch, String name) {
    return branch.getLast() instanceof YieldOp last
        ? format("%s yields %s from the %s branch", last, last.getOperandTypes(), name)
        : format("the %s branch yields nothing", name);
  }
}
