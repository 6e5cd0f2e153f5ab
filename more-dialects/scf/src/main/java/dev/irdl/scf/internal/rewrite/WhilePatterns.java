package dev.irdl.scf.internal.rewrite;

import static java.util.Objects.requireNonNull;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ConditionOp;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.WhileOp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The canonical forms of {@code scf.while}. */
public final class WhilePatterns {
  private WhilePatterns() {}

  /**
   * Forwards the arguments of the first region that never change, or always equal an earlier one.
   */
  public static boolean forwardArguments(WhileOp loop, Rewriter rewriter) {
    List<Value> passed = loop.conditionOp().values();
    List<Value> next = Bodies.yielded(loop.afterBlock());
    Map<List<Value>, Value> argumentsBySources = new HashMap<>();
    boolean changed = false;
    for (int i = 0; i < next.size(); i++) {
      Value argument = loop.beforeBlock().getArgument(i);
      Value source =
          next.get(i) instanceof BlockArgument received
                  && received.getBlock().equals(loop.afterBlock())
              ? passed.get(received.getIndex())
              : next.get(i);
      Value initial = loop.getOperand(i);
      Value equal =
          source.equals(argument) || source.equals(initial)
              ? initial
              : argumentsBySources.computeIfAbsent(List.of(initial, source), unused -> argument);
      changed |= Pruning.forward(argument, equal, rewriter);
    }
    return changed;
  }

  /** Forwards what the condition passes on, where that comes from outside or is passed twice. */
  public static boolean forwardPassedValues(WhileOp loop, Rewriter rewriter) {
    List<Value> passed = loop.conditionOp().values();
    Map<Value, Integer> places = new HashMap<>();
    boolean changed = false;
    for (int i = 0; i < passed.size(); i++) {
      Value received = loop.afterBlock().getArgument(i);
      Integer twin = places.putIfAbsent(passed.get(i), i);
      if (Bodies.isOutside(passed.get(i), loop)) {
        changed |= Pruning.forward(received, passed.get(i), rewriter);
        changed |= Pruning.forward(loop.getResult(i), passed.get(i), rewriter);
      } else if (twin != null) {
        changed |= Pruning.forward(received, loop.afterBlock().getArgument(twin), rewriter);
        changed |= Pruning.forward(loop.getResult(i), loop.getResult(twin), rewriter);
      }
    }
    return changed;
  }

  /**
   * Makes a constant of the condition in the second region, and of a comparison that repeats it.
   */
  public static boolean propagateCondition(WhileOp loop, Rewriter rewriter) {
    Value condition = loop.conditionOp().condition();
    List<Value> passed = loop.conditionOp().values();
    boolean changed = false;
    for (int i = 0; i < passed.size(); i++) {
      Value received = loop.afterBlock().getArgument(i);
      if (passed.get(i).equals(condition) && received.hasUses()) {
        rewriter.replaceAllUses(received, Arith.constant(rewriter, true));
        changed = true;
      } else if (condition.getDefiningOp() instanceof CmpIOp test) {
        for (Operation user : received.getUsers()) {
          changed |=
              !user.isErased()
                  && user instanceof CmpIOp again
                  && resolveComparison(again, test, passed.get(i), received, rewriter);
        }
      }
    }
    return changed;
  }

  private static boolean resolveComparison(
      CmpIOp again, CmpIOp test, Value passed, Value received, Rewriter rewriter) {
    List<Value> operands =
        again.getOperands().stream()
            .map(operand -> operand.equals(received) ? passed : operand)
            .toList();
    boolean same = again.predicate() == test.predicate();
    if (!operands.equals(test.getOperands())
        || (!same && again.predicate() != test.predicate().negated())) {
      return false;
    }
    rewriter.replace(again, Arith.constant(rewriter, same));
    return true;
  }

  /** Drops the arguments of both regions, and the results, that nothing needs. */
  public static boolean dropUnusedCarried(WhileOp loop, Rewriter rewriter) {
    Block before = loop.beforeBlock();
    Block after = loop.afterBlock();
    CarriedValues values = new CarriedValues(loop);
    for (int i = 0; i < before.getArgumentCount(); i++) {
      values.add(before.getArgument(i), after.getTerminator().getUse(i));
    }
    Pruning.unused(loop.results()).stream()
        .forEach(i -> values.add(after.getArgument(i), loop.conditionOp().getUse(1 + i)));
    if (!values.release(rewriter)) {
      return false;
    }
    BitSet arguments = values.released(before.getArguments());
    BitSet results = values.released(after.getArguments());
    Pruning.dropOperands(after.getTerminator(), 0, arguments, rewriter);
    Pruning.dropOperands(loop.conditionOp(), 1, results, rewriter);
    Pruning.dropArguments(before, 0, arguments);
    Pruning.dropArguments(after, 0, results);
    Pruning.dropOperands(loop, 0, arguments, rewriter);
    if (!results.isEmpty()) {
      Pruning.dropResults(loop, results, rewriter);
    }
    return true;
  }

  /**
   * Moves into the second region what a last {@code scf.if} of the first does on the loop's own
   * condition. The loop's results are then what that op yields otherwise.
   */
  public static boolean sinkGuardedCode(WhileOp loop, Rewriter rewriter) {
    ConditionOp exit = loop.conditionOp();
    if (!(exit.getPrevious() instanceof IfOp guard)
        || !guard.condition().equals(exit.condition())
        || !Bodies.hasEmptyElse(guard)) {
      return false;
    }
    Block after = loop.afterBlock();
    List<Value> passed = new ArrayList<>(exit.values());
    Map<Value, Value> received = new HashMap<>();
    Function<Value, Value> passOn =
        value -> {
          passed.add(value);
          return after.addArgument(value.getType(), value.getLocation());
        };
    InnerUses.redirect(
        InnerUses.matching(
            value -> loop.beforeBlock().equals(value.getBlock()), guard.thenRegion()),
        value -> received.computeIfAbsent(value, passOn),
        rewriter);
    List<Value> ifTrue =
        Inlining.before(guard.thenBlock(), requireNonNull(after.getFirst()), List.of(), rewriter);
    for (int i = 0; i < loop.getResultCount(); i++) {
      if (passed.get(i) instanceof OpResult result && guard.equals(result.getDefiningOp())) {
        rewriter.replaceAllUses(after.getArgument(i), ifTrue.get(result.getIndex()));
      }
    }
    rewriter.modify(exit, () -> exit.setValues(passed));
    rewriter.modify(
        loop, () -> loop.addResults(Value.typesOf(Lists.from(passed, loop.getResultCount()))));
    rewriter.replace(guard, guard.elseBlock().map(Bodies::yielded).orElse(List.of()));
    return true;
  }
}
