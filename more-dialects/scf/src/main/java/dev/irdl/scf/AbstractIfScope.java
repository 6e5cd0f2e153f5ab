package dev.irdl.scf;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builder.YieldingScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.List;
import java.util.function.Consumer;

/**
 * The scope of a conditional with a then region and an optional else region, each of one block.
 * What the first branch yields decides its outputs.
 */
public abstract class AbstractIfScope extends YieldingScope {
  private final Class<? extends Operation> yieldClass;

  /** Opens the scope of an op that has no results yet, and whose branches end with a yield. */
  protected AbstractIfScope(
      IrBuilder builder, OpBuilder<?, ?> unbuilt, Class<? extends Operation> yieldClass) {
    super(builder, Kind.CONDITIONAL, unbuilt);
    this.yieldClass = yieldClass;
  }

  /** Does as {@link #fill} does, with code for each branch. */
  protected static <S extends AbstractIfScope> S fillBoth(
      S scope, Consumer<? super S> then, Consumer<? super S> otherwise) {
    return fill(
        scope,
        branches -> {
          then.accept(branches);
          branches.beginElse();
          otherwise.accept(branches);
        });
  }

  /** Leaves the first branch, and moves to the one that runs if the condition does not hold. */
  public final void beginElse() {
    requireNewest("begin its else branch");
    if (!elseRegion().isEmpty()) {
      throw error("cannot begin a second else branch");
    }
    enter(elseRegion());
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    List<Type> types = terminator.getOperandTypes();
    if (!builder().block().equals(thenBlock())) {
      if (!hasEarlyExit() || yields(thenBlock())) {
        requireSame(types, "else", thenBlock(), "then");
      }
    } else if (!elseRegion().isEmpty() && yields(elseRegion().getEntry())) {
      requireSame(types, "then", elseRegion().getEntry(), "else");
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
    if (!yielded(thenBlock()).isEmpty()) {
      throw error(
          "cannot end without a yield in its else branch: %s", describe(thenBlock(), "then"));
    }
    if (!outputTypes().isEmpty()) {
      throw error(
          "cannot end without a yield in its then branch: %s",
          describe(elseRegion().getEntry(), "else"));
    }
    return yieldOf(List.of());
  }

  @Override
  protected void complete() {
    List<Type> types = outputTypes();
    if (!types.isEmpty() && elseRegion().isEmpty()) {
      throw error("cannot end without an else branch: %s", describe(thenBlock(), "then"));
    }
    op().addResults(types);
  }

  /** The first branch need not yield if it is left early. */
  private List<Type> outputTypes() {
    List<Type> first = yielded(thenBlock());
    return first.isEmpty() && !elseRegion().isEmpty() ? yielded(elseRegion().getEntry()) : first;
  }

  private Block thenBlock() {
    return op().getRegion(0).getEntry();
  }

  private Region elseRegion() {
    return op().getRegion(1);
  }

  private boolean yields(Block branch) {
    return yieldClass.isInstance(branch.getLast());
  }

  private List<Type> yielded(Block branch) {
    return yields(branch) ? branch.getTerminator().getOperandTypes() : List.of();
  }

  private String describe(Block branch, String name) {
    return yields(branch)
        ? format("%s yields %s from the %s branch", branch.getTerminator(), yielded(branch), name)
        : format("the %s branch yields nothing", name);
  }
}
