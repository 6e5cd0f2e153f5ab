package dev.irdl.scf;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.LoopScope;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.scf.internal.rewrite.Lists;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An {@code scf.while} that is being built: first its test, up to {@link #condition}, and then its
 * body. A value that {@link #carry} returns can be used in both, although the op's two regions have
 * arguments of their own.
 */
public final class WhileScope extends LoopScope {
  private @Nullable ConditionOp condition;
  private boolean endingTest;

  private WhileScope(IrBuilder builder) {
    super(builder, Scf.whileBuilder(List.of(), List.of()));
  }

  /** Opens a loop that runs while a condition holds, at the code that computes the condition. */
  @Factory
  static WhileScope beginWhile(IrBuilder builder) {
    return new WhileScope(builder);
  }

  /**
   * Builds a loop whose test and body a lambda gives. The scope that it returns has the outputs.
   */
  @Factory
  static WhileScope whileLoop(IrBuilder builder, Consumer<? super WhileScope> body) {
    return fill(beginWhile(builder), body);
  }

  @Override
  public WhileOp op() {
    return (WhileOp) super.op();
  }

  /**
   * Ends the test, and moves to the body. The test's ops go into a new block, so to return to them
   * use {@link WhileOp#beforeBlock} rather than a block that was kept from earlier.
   *
   * @param goesOn whether the body runs
   * @param passed values of the test that the body or the code after the loop needs. They are the
   *     last of the outputs, after the carried values.
   * @return those values as the body sees them
   */
  public List<Value> condition(Value goesOn, Value... passed) {
    requireOpen("take a condition");
    if (condition != null) {
      throw error("cannot take a second condition: it has %s", condition);
    }
    if (passed.length > 0 && hasSettledOutputs()) {
      throw error("cannot pass values from its test: a break has given none for them");
    }
    List<Value> values = Lists.concat(carried(), List.of(passed));
    endingTest = true;
    try {
      condition = terminate("take a condition", Scf.conditionBuilder(goesOn, values));
    } finally {
      endingTest = false;
    }
    Block body = handCarriedValuesToBody();
    for (Value value : passed) {
      copyArgument(value, body);
    }
    return Lists.from(body.getArguments(), carried().size());
  }

  /**
   * Moves the test into a block with new arguments, so that those the caller holds are the body's.
   */
  private Block handCarriedValuesToBody() {
    Block body = op().beforeBlock();
    Block test = op().before().append(new Block());
    for (Value argument : body.getArguments()) {
      argument.replaceAllUsesWith(copyArgument(argument, test));
    }
    for (Operation inner : body) {
      inner.moveToEnd(test);
    }
    body.detach();
    op().afterBlock().erase();
    op().after().append(body);
    return enter(op().after());
  }

  private static Value copyArgument(Value model, Block block) {
    Value copy = block.addArgument(model.getType(), model.getLocation());
    copy.setName(model.getName().orElse(null));
    return copy;
  }

  @Override
  protected Value addCarried(Value initial, Location location) {
    Value inTest = super.addCarried(initial, location);
    if (condition == null) {
      return inTest;
    }
    int index = carried().size();
    condition.insertOperand(1 + index, inTest);
    return op().afterBlock().insertArgument(index, initial.getType(), location);
  }

  @Override
  protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
    return Scf.yieldBuilder(values);
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    if (terminator instanceof ConditionOp && !endingTest) {
      throw error("must get its condition from its scope's condition method");
    }
    super.checkTerminator(terminator);
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    requireCondition();
    return super.terminatorFor(block);
  }

  private void requireCondition() {
    if (condition == null) {
      throw error("cannot end without a condition");
    }
  }

  @Override
  protected List<Type> outputTypes() {
    return condition == null ? super.outputTypes() : op().afterBlock().getArgumentTypes();
  }

  @Override
  protected void complete() {
    requireCondition();
    super.complete();
    op().addResults(Lists.from(op().afterBlock().getArgumentTypes(), carried().size()));
  }
}
