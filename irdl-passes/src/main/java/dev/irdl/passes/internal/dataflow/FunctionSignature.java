package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Way;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.FunctionLike;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drops parameters and results from a function whose callers are all known, and from its calls. */
final class FunctionSignature {
  private final Routine routine;
  private final Predicate<Cell> isDropped;

  /** Takes which parameters and results go. That is not asked until the type is. */
  FunctionSignature(Routine routine, Predicate<Cell> isDropped) {
    this.routine = routine;
    this.isDropped = isDropped;
  }

  Operation function() {
    return routine.holder.op;
  }

  boolean canDropParameters() {
    FunctionLike function = routine.function;
    return !function.isVariadic()
        && function.body().getEntry().hasArgumentTypes(function.functionType().inputs())
        && calls().allMatch(call -> memberHolding(argumentsOf(call), call) != null);
  }

  boolean canDropResults() {
    return routine.exit().incoming.stream().allMatch(FunctionSignature::returnsList)
        && calls().allMatch(FunctionSignature::hasListOfResults);
  }

  private static boolean returnsList(Way way) {
    Operation exit = way.from.op;
    return exit != null && way.statesValues && memberHolding(exit.getOperands(), exit) != null;
  }

  private static boolean hasListOfResults(Operation call) {
    List<Member> members = call.getDefinition().signature().members(MemberKind.RESULT);
    return members.size() == 1 && !members.get(0).isSingle();
  }

  /** Returns the one member that holds just these operands, if it can hold fewer. */
  private static @Nullable Member memberHolding(List<Value> values, Operation op) {
    List<Member> found =
        op.getDefinition().signature().members(MemberKind.OPERAND).stream()
            .filter(member -> op.getOperands(member.name()).equals(values))
            .toList();
    return found.size() == 1 && !found.get(0).isSingle() && found.get(0).arity() != Arity.NESTED
        ? found.get(0)
        : null;
  }

  private Stream<Operation> calls() {
    return routine.calls.stream().map(call -> requireNonNull(call.op)).filter(op -> !op.isErased());
  }

  private static List<Value> argumentsOf(Operation call) {
    return call.as(CallLike.class).orElseThrow().callArguments();
  }

  /** Returns whether the function can have the type that is left. */
  boolean isAccepted() {
    return !(shrinks(routine.entry()) || shrinks(routine.exit()))
        || routine.function.acceptsFunctionType(shorterType());
  }

  private boolean shrinks(Node join) {
    return Arrays.stream(join.receives).anyMatch(isDropped);
  }

  private List<Integer> kept(Node join, int count) {
    return IntStream.range(0, count)
        .filter(i -> join.receives.length != count || !isDropped.test(join.receives[i]))
        .boxed()
        .toList();
  }

  private <E> List<E> keptOf(List<E> all, Node join) {
    return kept(join, all.size()).stream().map(all::get).toList();
  }

  private FunctionType shorterType() {
    FunctionType type = routine.function.functionType();
    return FunctionType.of(
        keptOf(type.inputs(), routine.entry()), keptOf(type.results(), routine.exit()));
  }

  /** Takes the dropped values from the calls and the returns. */
  void stopPassing() {
    if (shrinks(routine.entry())) {
      for (Operation call : calls().toList()) {
        shorten(argumentsOf(call), call, routine.entry());
        shortenAttribute(FunctionLike.ARGUMENT_ATTRIBUTES, call, routine.entry());
      }
    }
    if (shrinks(routine.exit())) {
      for (Way way : routine.exit().incoming) {
        Operation exit = requireNonNull(way.from.op);
        shorten(exit.getOperands(), exit, routine.exit());
      }
    }
  }

  private void shorten(List<Value> operands, Operation op, Node target) {
    op.setOperands(requireNonNull(memberHolding(operands, op)).name(), keptOf(operands, target));
  }

  private void shortenAttribute(String name, Operation call, Node target) {
    if (call.getAttribute(name).orElse(null) instanceof ArrayAttr each) {
      call.setAttribute(name, ArrayAttr.of(keptOf(each.elements(), target)));
    }
  }

  /** Erases the dropped parameters and results, which nothing may use any more. */
  void stopReceiving() {
    Node entry = routine.entry();
    if (function().isErased() || !(shrinks(entry) || shrinks(routine.exit()))) {
      return;
    }
    FunctionType old = routine.function.functionType();
    routine.function.reshapeFunctionType(
        shorterType(),
        kept(entry, old.inputs().size()),
        kept(routine.exit(), old.results().size()));
    Set<@Nullable Value> dropped = new HashSet<>();
    Arrays.stream(entry.receives).filter(isDropped).forEach(cell -> dropped.add(cell.value));
    requireNonNull(entry.block).eraseArgumentsIf(dropped::contains);
    if (shrinks(routine.exit())) {
      calls().toList().forEach(this::remakeWithFewerResults);
    }
  }

  private void remakeWithFewerResults(Operation call) {
    List<Value> results = keptOf(call.getResults(), routine.exit());
    Operation remade = OperationState.like(call).resultTypes(Value.typesOf(results)).create();
    shortenAttribute(FunctionLike.RESULT_ATTRIBUTES, remade, routine.exit());
    remade.insertBefore(call);
    for (int i = 0; i < results.size(); i++) {
      remade.getResult(i).setName(results.get(i).getName().orElse(null));
      results.get(i).replaceAllUsesWith(remade.getResult(i));
    }
    call.erase();
  }
}
