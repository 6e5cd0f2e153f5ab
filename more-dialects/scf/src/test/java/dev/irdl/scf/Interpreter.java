package dev.irdl.scf;

import dev.irdl.arith.CmpIOp;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.builtin.IndexList;
import dev.irdl.cf.CondBranchOp;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.scf.internal.rewrite.IterationSpace;
import dev.irdl.scf.internal.rewrite.Lists;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Runs integer programs by the definitions of their ops, as a judge that shares no code with the
 * rewrites.
 */
final class Interpreter {
  private final Map<Value, Long> values = new HashMap<>();
  private int fuel = 10_000_000;

  private Interpreter() {}

  static long call(FuncOp function, Long... arguments) {
    return new Interpreter().run(function.body(), List.of(arguments)).get(0);
  }

  private List<Long> read(List<Value> operands) {
    return operands.stream().map(values::get).toList();
  }

  /** Numbers are kept sign-extended. */
  private void write(List<Value> targets, List<Long> numbers) {
    for (int i = 0; i < targets.size(); i++) {
      int spare = spareBits(targets.get(i));
      values.put(targets.get(i), (numbers.get(i) << spare) >> spare);
    }
  }

  private static int spareBits(Value value) {
    return value.getType() instanceof IntegerType type ? Long.SIZE - type.width() : 0;
  }

  private long unsigned(Value value) {
    return values.get(value) & (-1L >>> spareBits(value));
  }

  private List<Long> run(Region region, List<Long> arguments) {
    Block block = region.getEntry();
    write(block.getArguments(), arguments);
    while (true) {
      if (fuel-- == 0) {
        throw new AssertionError("the program does not end");
      }
      Operation last = block.getTerminator();
      for (Operation op = block.getFirst(); !op.equals(last); op = op.getNext()) {
        write(op.getResults(), evaluate(op, read(op.getOperands())));
      }
      List<Long> operands = read(last.getOperands());
      if (last.getSuccessorCount() == 0) {
        return operands;
      }
      Edge edge = last.getEdge(successor(last, operands));
      block = edge.getTarget();
      write(block.getArguments(), read(edge.getOperands().orElseThrow()));
    }
  }

  private static int successor(Operation branch, List<Long> operands) {
    if (branch instanceof dev.irdl.cf.SwitchOp choice) {
      return 1
          + IntStream.range(0, choice.caseCount())
              .filter(i -> choice.caseValue(i).longValue() == operands.get(0))
              .findFirst()
              .orElse(-1);
    }
    return branch instanceof CondBranchOp && operands.get(0) == 0 ? 1 : 0;
  }

  private List<Long> evaluate(Operation op, List<Long> in) {
    return switch (op.getName()) {
      case "scf.if" -> {
        Region taken = op.getRegion(in.get(0) == 0 ? 1 : 0);
        yield taken.isEmpty() ? List.of() : run(taken, List.of());
      }
      case "scf.index_switch" ->
          run(op.getRegion(1 + ((IndexSwitchOp) op).cases().indexOf(in.get(0))), List.of());
      case "scf.execute_region" -> run(op.getRegion(0), List.of());
      case "scf.for" -> runFor((ForOp) op, in);
      case "scf.while" -> runWhile((WhileOp) op, in);
      case "scf.parallel" ->
          runGrid(
              op, IterationSpace.of((ParallelOp) op), List.of(), read(((ParallelOp) op).initial()));
      case "scf.forall" -> runGrid(op, IterationSpace.of((ForallOp) op), List.of(), List.of());
      case "memref.store" -> {
        values.put(op.getOperand(1), in.get(0)); // A buffer of one element stands for that element.
        yield List.of();
      }
      case "memref.atomic_rmw" -> List.of(values.put(op.getOperand(1), in.get(0) + in.get(1)));
      default -> List.of(compute(op, in));
    };
  }

  private long compute(Operation op, List<Long> in) {
    return switch (op.getName()) {
      case "arith.constant" -> ((IntegerAttr) ((ConstantLike) op).constantValue()).longValue();
      case "arith.addi" -> in.get(0) + in.get(1);
      case "arith.subi" -> in.get(0) - in.get(1);
      case "arith.muli" -> in.get(0) * in.get(1);
      case "arith.andi" -> in.get(0) & in.get(1);
      case "arith.ori" -> in.get(0) | in.get(1);
      case "arith.xori" -> in.get(0) ^ in.get(1);
      case "arith.shli" -> in.get(0) << in.get(1);
      case "arith.shrsi" -> in.get(0) >> in.get(1);
      case "arith.select" -> in.get(in.get(0) == 0 ? 2 : 1);
      case "arith.cmpi" -> compare(((CmpIOp) op).predicate(), in.get(0), in.get(1)) ? 1 : 0;
      case "arith.extui", "arith.index_castui" -> unsigned(op.getOperand(0));
      case "arith.extsi", "arith.trunci", "arith.index_cast", "memref.load" -> in.get(0);
      case "memref.alloca" -> 0;
      case "ub.poison" -> 0xBAD;
      default -> throw new AssertionError("cannot run " + op);
    };
  }

  private static boolean compare(CmpIPredicate predicate, long left, long right) {
    int order =
        predicate.name().startsWith("U")
            ? Long.compareUnsigned(left, right)
            : Long.compare(left, right);
    return switch (predicate) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case SLT, ULT -> order < 0;
      case SLE, ULE -> order <= 0;
      case SGT, UGT -> order > 0;
      case SGE, UGE -> order >= 0;
    };
  }

  private List<Long> runFor(ForOp loop, List<Long> in) {
    Function<Value, BigInteger> exact =
        value ->
            loop.unsigned()
                ? new BigInteger(Long.toUnsignedString(unsigned(value)))
                : BigInteger.valueOf(values.get(value));
    List<Long> carried = Lists.from(in, 3);
    for (BigInteger i = exact.apply(loop.lowerBound());
        i.compareTo(exact.apply(loop.upperBound())) < 0;
        i = i.add(exact.apply(loop.step()))) {
      carried = run(loop.body(), Lists.concat(List.of(i.longValue()), carried));
    }
    return carried;
  }

  private List<Long> runWhile(WhileOp loop, List<Long> initial) {
    List<Long> passed = run(loop.before(), initial);
    while (passed.get(0) != 0) {
      passed = run(loop.before(), run(loop.after(), Lists.from(passed, 1)));
    }
    return Lists.from(passed, 1);
  }

  private List<Long> runGrid(
      Operation loop, IterationSpace grid, List<Long> indices, List<Long> soFar) {
    int dimension = indices.size();
    if (dimension == grid.steps().size()) {
      List<Long> offered = run(loop.getRegion(0), indices);
      Operation reduce = loop.getRegion(0).getEntry().getTerminator();
      return IntStream.range(0, soFar.size())
          .mapToObj(i -> run(reduce.getRegion(i), List.of(soFar.get(i), offered.get(i))).get(0))
          .toList();
    }
    List<Long> reduced = soFar;
    for (long i = entry(grid.lower(), dimension);
        i < entry(grid.upper(), dimension);
        i += entry(grid.steps(), dimension)) {
      reduced = runGrid(loop, grid, Lists.concat(indices, List.of(i)), reduced);
    }
    return reduced;
  }

  private long entry(IndexList list, int dimension) {
    IndexList.Entry entry = list.entries().get(dimension);
    return entry.value() == null ? entry.constant() : values.get(entry.value());
  }
}
