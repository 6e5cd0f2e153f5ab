package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.irdl.builtin.IndexList;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import dev.irdl.jvm.internal.runtime.Traps;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.jvm.internal.type.RankedMemRef;
import dev.irdl.jvm.internal.type.Representation;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.passes.cfg.BlockOrder;
import dev.irdl.trait.LoopLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The function that is being compiled, as emitters see it.
 *
 * <p>Regions can nest thousands deep, so an emitter does not recurse into them. It schedules them
 * with {@link #region}, and whatever comes after with {@link #then}. What it schedules runs in that
 * order once it has returned, and before the next op.
 */
final class Body {
  /** A region that is being compiled, with what to do at a terminator that leaves it. */
  private record Scope(Consumer<Operation> exit, Map<Block, Destination> blocks) {}

  /** A block that branches go to, with the variables of its arguments. */
  record Destination(Target target, List<Variable> arguments) {}

  private record Task(Runnable action, Operation op, Scope scope) {}

  private final Program program;
  private final CompiledFunction function;
  private final Code code;
  private final Map<Value, List<Expr>> values = new HashMap<>();
  private final Deque<Task> agenda = new ArrayDeque<>();
  private final List<Task> scheduled = new ArrayList<>();
  private final Map<Operation, CheckedAccess> checkedAccesses = new HashMap<>();
  private int loops;
  private Operation current;
  private Scope scope = new Scope(exit -> {}, Map.of());

  Body(Program program, FuncOp op, CompiledFunction function) {
    this.program = program;
    this.function = function;
    this.code = function.routine().code();
    this.current = op;
  }

  /** Compiles the body of a function. */
  void compile(FuncOp op) {
    code.locateAt(op);
    setAll(op.body().getEntry().getArguments(), function.convention().receive(code));
    checkInterrupt();
    region(
        op.body(),
        exit -> {
          throw new Refusal("cannot end a function");
        });
    while (!scheduled.isEmpty() || !agenda.isEmpty()) {
      while (!scheduled.isEmpty()) {
        agenda.push(scheduled.remove(scheduled.size() - 1));
      }
      Task task = agenda.pop();
      moveTo(task.op());
      scope = task.scope();
      try {
        task.action().run();
      } catch (Refusal refusal) {
        program.refuse(current, refusal);
        return;
      }
    }
    if (loops > 1) {
      LoopOutliner.run(function, program.unit());
    }
  }

  private void moveTo(Operation op) {
    current = op;
    code.locateAt(op);
  }

  /** Schedules an action. */
  void then(Runnable action) {
    scheduled.add(new Task(action, current, scope));
  }

  /**
   * Schedules a region whose entry block has its arguments. At each terminator that does not branch
   * within the region, the exit writes what happens.
   */
  void region(Region region, Consumer<Operation> exit) {
    Scope inner = new Scope(exit, new HashMap<>());
    for (Block block : BlockOrder.reversePostOrder(region)) {
      scheduled.add(new Task(() -> enter(block), current, inner));
    }
  }

  private void enter(Block block) {
    if (!block.isEntry()) {
      Destination destination = destination(block);
      code.mark(destination.target());
      // Every cycle has a block that can be reached in more than one way.
      if (block.getOnlyIncomingEdge() == null) {
        checkInterrupt();
      }
      setAll(block.getArguments(), destination.arguments());
    }
    emitFrom(block.getFirst());
  }

  private void emitFrom(@Nullable Operation first) {
    for (Operation op = first; op != null; op = op.getNext()) {
      moveTo(op);
      loops += op.getRegionCount() > 0 && op instanceof LoopLike ? 1 : 0;
      program.emitterFor(op).emit(op, this);
      if (!scheduled.isEmpty()) {
        Operation next = op.getNext();
        then(() -> emitFrom(next));
        return;
      }
    }
  }

  void leaveRegion(Operation terminator) {
    scope.exit().accept(terminator);
  }

  Destination destination(Block block) {
    return scope
        .blocks()
        .computeIfAbsent(
            block, unused -> new Destination(new Target(), variablesFor(block.getArguments())));
  }

  /** Writes the check that every loop and every call has, if the host wants it. */
  void checkInterrupt() {
    if (program.host().isInterruptible()) {
      code.evaluate(impure(Traps.class, "checkInterrupt", void.class));
    }
  }

  /** Throws an exception with a message unless a condition holds. */
  void require(Expr condition, String message) {
    code.require(condition, impure(Traps.class, "failure", RuntimeException.class, text(message)));
  }

  Program program() {
    return program;
  }

  CompiledFunction function() {
    return function;
  }

  Code code() {
    return code;
  }

  /** Returns the accesses whose indices the loop that is being compiled has checked beforehand. */
  Map<Operation, CheckedAccess> checkedAccesses() {
    return checkedAccesses;
  }

  Representation representation(Value value) {
    return program.types().of(value.getType());
  }

  Integral integral(Value value) {
    return number(value, Integral.class);
  }

  Floating floating(Value value) {
    return number(value, Floating.class);
  }

  /** An op on numbers may also take a tensor, which the host may have mapped to a class. */
  private <R> R number(Value value, Class<R> kind) {
    Representation representation = representation(value);
    if (!kind.isInstance(representation)) {
      throw new Refusal("can run only on single numbers, and not on " + value.getType());
    }
    return kind.cast(representation);
  }

  RankedMemRef ranked(Value value) {
    return (RankedMemRef) representation(value);
  }

  View view(Value memref) {
    return ranked(memref).view(code, parts(memref));
  }

  /** Returns the atom of a value that one variable holds. */
  Expr get(Value value) {
    return parts(value).get(0);
  }

  Expr operand(Operation op, int index) {
    return get(op.getOperand(index));
  }

  List<Expr> parts(Value value) {
    return requireNonNull(values.get(value));
  }

  /** Returns the atoms of several values, in a row. */
  List<Expr> partsOf(List<Value> list) {
    List<Expr> parts = new ArrayList<>();
    list.forEach(value -> parts.addAll(parts(value)));
    return parts;
  }

  /** Returns a {@code long} atom for each entry of a list. */
  List<Expr> indices(IndexList list) {
    return list.entries().stream()
        .map(entry -> entry.value() == null ? Literal.of(entry.constant()) : get(entry.value()))
        .toList();
  }

  /** Evaluates an expression here, as the value of a result or an argument. */
  void set(Value value, Expr expr) {
    values.put(value, List.of(code.let(expr)));
  }

  /** Takes atoms. */
  void setParts(Value value, List<Expr> parts) {
    values.put(value, parts);
  }

  /** Shares out atoms among several values. */
  void setAll(List<Value> list, List<? extends Expr> parts) {
    int start = 0;
    for (Value value : list) {
      int end = start + representation(value).carriers().size();
      values.put(value, List.copyOf(parts.subList(start, end)));
      start = end;
    }
  }

  /** Returns new variables that can hold the parts of values. */
  List<Variable> variablesFor(List<Value> list) {
    return code.variables(program.types().carriersOf(Value.typesOf(list)));
  }

  /** Returns new variables that start with the parts of values. */
  List<Variable> copiesOf(List<Value> list) {
    return partsOf(list).stream().map(code::copyOf).toList();
  }
}
