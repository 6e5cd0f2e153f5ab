package dev.irdl.tests.flow;

import static java.util.Objects.requireNonNull;

import dev.irdl.arith.CmpIOp;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.symbol.SymbolTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/**
 * Runs the random programs. It goes by the names of ops, and asks none of the interfaces or folds
 * that the passes rely on. A number is a {@code Long}, and a variable a {@code long[]}.
 */
final class Interpreter {
  /** A terminator that has been reached, with its operands. */
  private record Jump(String kind, List<Object> values) {}

  private static final class Thrown extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final SymbolTable functions;
  private final ObjLongConsumer<Value> observer;
  private final List<String> trace = new ArrayList<>();
  private Map<Value, Object> frame = new HashMap<>();
  private int fuel = 1_000_000;

  private Interpreter(Operation module, ObjLongConsumer<Value> observer) {
    this.functions = new SymbolTable(module);
    this.observer = observer;
  }

  /** Returns all that a caller of {@code main} can see, and shows an observer each number. */
  static List<String> trace(Operation module, long p, long q, ObjLongConsumer<Value> observer) {
    Interpreter run = new Interpreter(module, observer);
    long[] shared = {p ^ 5};
    try {
      run.trace.add("returned " + run.call("main", List.of(p, q, shared)));
    } catch (Thrown expected) {
      run.trace.add("threw");
    }
    run.trace.add("left " + shared[0]);
    return run.trace;
  }

  private List<Object> call(String name, List<Object> arguments) {
    if (name.equals("show")) {
      trace.add("showed " + arguments);
      return List.of();
    }
    Map<Value, Object> caller = frame;
    frame = new HashMap<>();
    List<Object> results =
        run(functions.lookup(name).orElseThrow().getRegion(0), arguments).values();
    frame = caller;
    return results;
  }

  private void bind(List<Value> names, List<Object> values) {
    if (names.size() != values.size()) {
      throw new AssertionError(values + " do not fit " + names);
    }
    for (int i = 0; i < names.size(); i++) {
      frame.put(names.get(i), values.get(i));
      if (values.get(i) instanceof Long number) {
        observer.accept(names.get(i), number);
      }
    }
  }

  private List<Object> valuesOf(List<Value> names) {
    return names.stream().map(name -> requireNonNull(frame.get(name))).toList();
  }

  private Jump run(Region region, List<Object> arguments) {
    bind(region.getEntry().getArguments(), arguments);
    for (Operation op = region.getEntry().getFirst(); fuel-- > 0; ) {
      List<Object> in = valuesOf(op.getOperands());
      String name = op.getName().substring(op.getName().indexOf('.') + 1);
      if (op.getSuccessorCount() > 0) {
        Edge edge = op.getEdge(name.equals("cond_br") && in.get(0).equals(0L) ? 1 : 0);
        bind(edge.getTarget().getArguments(), valuesOf(edge.getOperands().orElseThrow()));
        op = edge.getTarget().getFirst();
        continue;
      }
      if (op.getNext() == null) {
        return new Jump(name, in);
      }
      Jump end =
          op.getRegionCount() > 0
              ? runRegions(name, op, in)
              : new Jump("end", execute(name, op, in));
      if (!end.kind().equals("end") && !end.kind().equals("yield")) {
        return end;
      }
      bind(op.getResults(), end.values());
      op = op.getNext();
    }
    throw new AssertionError("the program does not end");
  }

  private Jump runRegions(String name, Operation op, List<Object> in) {
    if (name.equals("if") || name.equals("when")) {
      Region taken = op.getRegion(in.get(0).equals(0L) ? 1 : 0);
      return taken.isEmpty() ? new Jump("end", List.of()) : run(taken, List.of());
    }
    List<Object> carried = in;
    if (name.equals("for")) {
      carried = in.subList(3, in.size());
      for (long i = (Long) in.get(0); i < (Long) in.get(1); i += (Long) in.get(2)) {
        carried =
            run(op.getRegion(0), Stream.concat(Stream.of(i), carried.stream()).toList()).values();
      }
      return new Jump("end", carried);
    }
    while (true) {
      Jump jump = run(op.getRegion(0), carried);
      carried = jump.values();
      if (jump.kind().equals("condition")) {
        List<Object> passed = carried.subList(1, carried.size());
        if (carried.get(0).equals(0L)) {
          return new Jump("end", passed);
        }
        carried = run(op.getRegion(1), passed).values();
      } else if (jump.kind().equals("break")) {
        return new Jump("end", carried);
      } else if (jump.kind().equals("return")) {
        return jump;
      }
    }
  }

  private List<Object> execute(String name, Operation op, List<Object> in) {
    switch (name) {
      case "store", "assign" -> ((long[]) in.get(1))[0] = (Long) in.get(0);
      case "show" -> call(name, in);
      case "assert", "check" -> {
        if (in.get(0).equals(0L)) {
          throw new Thrown();
        }
      }
      case "call", "invoke" -> {
        Attribute callee =
            op.getAttribute(name.equals("call") ? "callee" : "calledSymbol").orElseThrow();
        return call(callee.toString().substring(1), in);
      }
      default -> {
        return List.of(evaluate(name, op, in));
      }
    }
    return List.of();
  }

  private static Object evaluate(String name, Operation op, List<Object> in) {
    return switch (name) {
      case "alloca", "variable" -> new long[1];
      case "load", "read" -> ((long[]) in.get(0))[0];
      case "assume_alignment" -> in.get(0);
      case "select" -> in.get(in.get(0).equals(0L) ? 2 : 1);
      case "poison" -> 0L;
      case "constant", "number" ->
          wrap(
              ((IntegerAttr)
                      op.getAttribute(name.equals("number") ? "constantValue" : "value")
                          .orElseThrow())
                  .longValue(),
              op.getResult(0));
      case "extui" -> (Long) in.get(0) & (-1L >>> -Types.bitWidth(op.getOperand(0).getType()));
      case "extsi", "trunci", "index_cast" -> wrap((Long) in.get(0), op.getResult(0));
      default ->
          wrap(
              binary(
                  op instanceof CmpIOp compare ? compare.predicate().name() : name,
                  (Long) in.get(0),
                  (Long) in.get(1)),
              op.getResult(0));
    };
  }

  /** Numbers are kept sign-extended, so true is -1. */
  private static long wrap(long bits, Value result) {
    int spare = Long.SIZE - Types.bitWidth(result.getType());
    return bits << spare >> spare;
  }

  private static long binary(String name, long a, long b) {
    int unsigned = Long.compareUnsigned(a, b);
    return switch (name) {
      case "addi", "plus" -> a + b;
      case "subi" -> a - b;
      case "muli" -> a * b;
      case "andi", "mask" -> a & b;
      case "ori" -> a | b;
      case "xori" -> a ^ b;
      case "divsi" -> a / b;
      case "remsi" -> a % b;
      case "floordivsi" -> Math.floorDiv(a, b);
      case "divui" -> Long.divideUnsigned(a, b);
      case "remui" -> Long.remainderUnsigned(a, b);
      case "shli" -> a << b;
      case "shrsi" -> a >> b;
      case "shrui" -> a >>> b;
      case "minsi" -> Math.min(a, b);
      case "maxsi" -> Math.max(a, b);
      case "minui" -> unsigned < 0 ? a : b;
      case "maxui" -> unsigned < 0 ? b : a;
      case "EQ" -> a == b ? 1 : 0;
      case "NE" -> a != b ? 1 : 0;
      case "SLT", "less" -> a < b ? 1 : 0;
      case "SLE" -> a <= b ? 1 : 0;
      case "SGT" -> a > b ? 1 : 0;
      case "SGE" -> a >= b ? 1 : 0;
      case "ULT" -> unsigned < 0 ? 1 : 0;
      case "ULE" -> unsigned <= 0 ? 1 : 0;
      case "UGT" -> unsigned > 0 ? 1 : 0;
      case "UGE" -> unsigned >= 0 ? 1 : 0;
      default -> throw new AssertionError("cannot run " + name);
    };
  }
}
