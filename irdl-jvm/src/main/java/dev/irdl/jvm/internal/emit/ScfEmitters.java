package dev.irdl.jvm.internal.emit;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import dev.irdl.scf.ConditionOp;
import dev.irdl.scf.ExecuteRegionOp;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.InParallelOp;
import dev.irdl.scf.IndexSwitchOp;
import dev.irdl.scf.ParallelOp;
import dev.irdl.scf.ReduceOp;
import dev.irdl.scf.ReduceReturnOp;
import dev.irdl.scf.WhileOp;
import dev.irdl.scf.YieldOp;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scf dialect. Parallel loops run their rounds in order, on the caller's thread. */
final class ScfEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(ExecuteRegionOp.class, (op, body) -> runOnce(op, op.body(), body))
          .add(IfOp.class, ScfEmitters::branch)
          .add(IndexSwitchOp.class, ScfEmitters::switchOn)
          .add(WhileOp.class, ScfEmitters::loopWhile)
          .add(ForOp.class, ScfEmitters::loop)
          .add(ParallelOp.class, ScfEmitters::parallel)
          .add(ForallOp.class, ScfEmitters::forall)
          .yielding(YieldOp.class)
          .yielding(ConditionOp.class)
          .yielding(ReduceOp.class)
          .yielding(ReduceReturnOp.class)
          .yielding(InParallelOp.class);

  private ScfEmitters() {}

  static void runOnce(Operation op, Region region, Body body) {
    alternatives(op, List.of(region), List.of(new Target()), body);
  }

  /** Schedules regions that each start at a target, and yield the op's results. */
  private static void alternatives(
      Operation op, List<Region> regions, List<Target> starts, Body body) {
    Code code = body.code();
    List<Variable> results = body.variablesFor(op.getResults());
    Target end = new Target();
    for (int i = 0; i < regions.size(); i++) {
      Target start = starts.get(i);
      body.then(() -> code.mark(start));
      if (!regions.get(i).isEmpty()) {
        body.region(
            regions.get(i),
            yield -> {
              code.assignAll(results, body.partsOf(yield.getOperands()));
              code.jump(end);
            });
      }
    }
    body.then(() -> code.mark(end));
    body.setAll(op.getResults(), results);
  }

  private static void branch(IfOp op, Body body) {
    Target otherwise = new Target();
    body.code().jumpUnless(body.get(op.condition()), otherwise);
    alternatives(op, op.getRegions(), List.of(new Target(), otherwise), body);
  }

  private static void switchOn(IndexSwitchOp op, Body body) {
    List<Region> regions = new ArrayList<>(op.caseRegions());
    regions.add(op.defaultRegion());
    List<Target> starts = Stream.generate(Target::new).limit(regions.size()).toList();
    Map<BigInteger, Target> cases = new LinkedHashMap<>();
    op.cases().forEach(value -> cases.put(BigInteger.valueOf(value), starts.get(cases.size())));
    Switches.emit(body.get(op.selector()), Types.INDEX, cases, starts.get(cases.size()), body);
    alternatives(op, regions, starts, body);
  }

  private static void loopWhile(WhileOp op, Body body) {
    Code code = body.code();
    List<Variable> carried = body.copiesOf(op.initial());
    Target head = new Target();
    Target end = new Target();
    code.mark(head);
    body.checkInterrupt();
    body.setAll(op.beforeBlock().getArguments(), carried);
    body.region(
        op.before(),
        exit -> {
          ConditionOp condition = (ConditionOp) exit;
          List<Expr> passed = body.partsOf(condition.values());
          body.setAll(op.afterBlock().getArguments(), passed);
          body.setAll(op.results(), passed);
          code.jumpUnless(body.get(condition.condition()), end);
        });
    body.region(
        op.after(),
        yield -> {
          code.assignAll(carried, body.partsOf(yield.getOperands()));
          code.jump(head);
        });
    body.then(() -> code.mark(end));
  }

  private static void loop(ForOp op, Body body) {
    List<Variable> carried = body.copiesOf(op.initial());
    body.setAll(op.carried(), carried);
    body.setAll(op.results(), carried);
    Signedness signedness = op.unsigned() ? Signedness.UNSIGNED : Signedness.SIGNED;
    new Loop(
            body,
            body.integral(op.index()),
            signedness,
            body.get(op.lowerBound()),
            body.get(op.upperBound()),
            body.get(op.step()))
        .emit(
            counter -> {
              body.set(op.index(), counter);
              body.region(
                  op.body(),
                  yield -> body.code().assignAll(carried, body.partsOf(yield.getOperands())));
            },
            LinearAccesses.of(op.block(), op.index(), op.carried(), body));
  }

  private static void parallel(ParallelOp op, Body body) {
    List<List<Variable>> sums =
        op.initial().stream().map(value -> body.copiesOf(List.of(value))).toList();
    body.setAll(op.results(), sums.stream().flatMap(List::stream).toList());
    List<Loop> loops =
        loopsOf(
            body.partsOf(op.lowerBounds()),
            body.partsOf(op.upperBounds()),
            body.partsOf(op.steps()),
            body);
    nest(
        loops,
        op.indices(),
        () -> body.region(op.body(), exit -> reduce((ReduceOp) exit, sums, body)),
        body);
  }

  private static void reduce(ReduceOp op, List<List<Variable>> sums, Body body) {
    for (int i = 0; i < sums.size(); i++) {
      List<Variable> sum = sums.get(i);
      Region reduction = op.reductions().get(i);
      body.setParts(reduction.getEntry().getArgument(0), List.copyOf(sum));
      body.setParts(reduction.getEntry().getArgument(1), body.parts(op.values().get(i)));
      body.region(reduction, exit -> body.code().assignAll(sum, body.partsOf(exit.getOperands())));
    }
  }

  private static void forall(ForallOp op, Body body) {
    if (!op.outputs().isEmpty()) {
      throw new Refusal("cannot run with shared outputs; have it write to memrefs");
    }
    List<Loop> loops =
        loopsOf(
            body.indices(op.lowerBounds()),
            body.indices(op.upperBounds()),
            body.indices(op.steps()),
            body);
    nest(loops, op.indices(), () -> body.region(op.body(), exit -> {}), body);
  }

  private static List<Loop> loopsOf(
      List<Expr> lower, List<Expr> upper, List<Expr> steps, Body body) {
    return IntStream.range(0, lower.size())
        .mapToObj(i -> Loop.ofIndices(lower.get(i), upper.get(i), steps.get(i), body))
        .toList();
  }

  /** Writes loops within each other. Each round is a task of its own, so this does not recurse. */
  private static void nest(List<Loop> loops, List<Value> indices, Runnable innermost, Body body) {
    if (loops.isEmpty()) {
      innermost.run();
      return;
    }
    Value index = indices.get(0);
    int count = loops.size();
    loops
        .get(0)
        .emit(
            counter -> {
              body.set(index, counter);
              nest(loops.subList(1, count), indices.subList(1, count), innermost, body);
            },
            count > 1
                ? null
                : LinearAccesses.of(requireNonNull(index.getBlock()), index, List.of(), body));
  }
}
