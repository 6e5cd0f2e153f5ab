package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Exprs.minus;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.times;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;

import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.memref.IndexedMemRef;
import dev.irdl.memref.LoadOp;
import dev.irdl.memref.StoreOp;
import dev.irdl.trait.LoopLike;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The loads and stores in each round of an innermost loop whose indices are linear in its counter.
 * Such an index is in range throughout if it is so in the first round and the last.
 */
final class LinearAccesses {
  /** A larger loop gains little from being fast, and would be too large written twice. */
  private static final int MOST_OPS = 200;

  /**
   * The value {@code base + slope * counter}, of two {@code long} atoms. An {@code i32} has only
   * its low bits in common with that.
   *
   * @param exact false for an {@code i32} that may have wrapped and was then extended. That is
   *     still equal to the formula wherever the formula is a valid index, but sums with it are not.
   */
  private record Linear(Expr base, Expr slope, boolean exact) {
    boolean isInvariant() {
      return Literal.is(slope, 0);
    }
  }

  private final Body body;
  private final Block block;
  private final Value counter;
  private final List<Value> carried;
  private final Map<Value, Linear> known = new HashMap<>();
  private final Map<Expr, Expr> atoms = new HashMap<>();
  private final Set<Expr> conditions = new HashSet<>();

  private LinearAccesses(Body body, Block block, Value counter, List<Value> carried) {
    this.body = body;
    this.block = block;
    this.counter = counter;
    this.carried = carried;
  }

  /** Returns the accesses of a loop's block, or null if the loop is not worth writing twice. */
  static @Nullable LinearAccesses of(Block block, Value counter, List<Value> carried, Body body) {
    Operation loop = requireNonNull(block.getParentOp());
    Host host = body.program().host();
    boolean accesses = false;
    int count = 0;
    for (Operation op = block.getFirst(); op != null; op = Walk.next(op, loop)) {
      if (++count > MOST_OPS
          || op instanceof LoopLike
          || (host.isInterruptible() && !isBrief(op, host))) {
        return null;
      }
      accesses |= op instanceof LoadOp || op instanceof StoreOp;
    }
    return accesses ? new LinearAccesses(body, block, counter, carried) : null;
  }

  /** A fast loop does not look for an interrupt, so it must hold nothing that may take long. */
  private static boolean isBrief(Operation op, Host host) {
    return !host.runs(op)
        && (accessOf(op) != null
            || !(op.getName().startsWith("func.") || op.getName().startsWith("memref.")));
  }

  /**
   * Writes tests that jump away unless the accesses are in range, and returns their positions.
   *
   * @param span how far the counter gets beyond its first value, which is less than 2^32
   */
  Map<Operation, CheckedAccess> check(Expr first, Expr span, Variable intCounter, Target failed) {
    known.put(counter, new Linear(Literal.of(0L), Literal.of(1L), true));
    Map<Operation, CheckedAccess> checked = new HashMap<>();
    for (Operation op : block) {
      IndexedMemRef access = accessOf(op);
      if (access != null && isInvariant(access.memref())) {
        View view = body.view(access.memref());
        Expr start = toInt(view.offset());
        Expr stride = Literal.of(0);
        BitSet dimensions = new BitSet();
        for (int i = 0; i < view.rank(); i++) {
          Linear index = linear(access.indices().get(i));
          if (index != null) {
            checkRange(index, first, span, view.sizes().get(i), failed);
            start = atom(plus(start, times(toInt(index.base()), toInt(view.strides().get(i)))));
            stride = atom(plus(stride, times(toInt(index.slope()), toInt(view.strides().get(i)))));
            dimensions.set(i);
          }
        }
        checked.put(op, new CheckedAccess(plus(times(intCounter, stride), start), dimensions));
      } else if (op.getResultCount() == 1 && hasIntWidth(op.getResult(0))) {
        Linear result = evaluate(op);
        if (result != null) {
          known.put(op.getResult(0), result);
        }
      }
    }
    return checked;
  }

  private static @Nullable IndexedMemRef accessOf(Operation op) {
    if (op instanceof LoadOp load) {
      return new IndexedMemRef(load.memref(), load.indices());
    }
    return op instanceof StoreOp store ? new IndexedMemRef(store.memref(), store.indices()) : null;
  }

  private void checkRange(Linear index, Expr first, Expr span, Expr size, Target failed) {
    Expr start = atom(plus(index.base(), times(index.slope(), first)));
    Expr end = atom(plus(start, times(index.slope(), span)));
    for (Expr condition :
        List.of(
            // With a slope this small, nothing overflows on the way from the start to the end.
            holds(index.slope(), IFGE, Literal.of((long) -Integer.MAX_VALUE)),
            holds(index.slope(), IFLE, Literal.of((long) Integer.MAX_VALUE)),
            holds(start, IFGE, Literal.of(0L)),
            holds(start, IFLT, size),
            holds(end, IFGE, Literal.of(0L)),
            holds(end, IFLT, size))) {
      if (conditions.add(condition)) {
        body.code().jumpUnless(condition, failed);
      }
    }
  }

  /** Equal positions share their variables, which is how HotSpot sees that it may vectorise. */
  private Expr atom(Expr value) {
    return atoms.computeIfAbsent(value, body.code()::let);
  }

  private boolean isInvariant(Value value) {
    return !block.equals(value.getBlock())
        || (value instanceof BlockArgument && !value.equals(counter) && !carried.contains(value));
  }

  private boolean hasIntWidth(Value value) {
    return body.representation(value) instanceof Integral type
        && (type.width() == Integer.SIZE || type.width() == Long.SIZE);
  }

  private @Nullable Linear linear(Value value) {
    return hasIntWidth(value) && isInvariant(value)
        ? new Linear(toLong(body.get(value)), Literal.of(0L), true)
        : known.get(value);
  }

  private @Nullable Linear evaluate(Operation op) {
    if (body.program().host().runs(op)) {
      return null;
    }
    if (Constants.isNumber(op)) {
      return new Linear(
          Literal.of(requireNonNull(Scalar.match(op.getResult(0))).longValue()),
          Literal.of(0L),
          true);
    }
    Linear lhs = op.getOperandCount() > 0 ? linear(op.getOperand(0)) : null;
    Linear rhs = op.getOperandCount() > 1 ? linear(op.getOperand(1)) : lhs;
    if (lhs == null || rhs == null || !lhs.exact() || !rhs.exact()) {
      return null;
    }
    return switch (op.getName()) {
      case "arith.addi", "index.add" ->
          of(plus(lhs.base(), rhs.base()), plus(lhs.slope(), rhs.slope()));
      case "arith.subi", "index.sub" ->
          of(minus(lhs.base(), rhs.base()), minus(lhs.slope(), rhs.slope()));
      case "arith.muli", "index.mul" -> lhs.isInvariant() ? scaled(rhs, lhs) : scaled(lhs, rhs);
      case "arith.shli", "index.shl" -> shifted(lhs, rhs, body.integral(op.getResult(0)));
      case "arith.index_cast", "arith.extsi", "arith.trunci", "index.casts" -> resized(lhs, op);
      default -> null;
    };
  }

  private Linear of(Expr base, Expr slope) {
    return new Linear(atom(base), atom(slope), true);
  }

  private @Nullable Linear scaled(Linear value, Linear factor) {
    return factor.isInvariant()
        ? of(times(value.base(), factor.base()), times(value.slope(), factor.base()))
        : null;
  }

  private @Nullable Linear shifted(Linear value, Linear amount, Integral type) {
    Long bits = amount.isInvariant() ? Literal.integerOf(amount.base()) : null;
    return bits == null || bits < 0 || bits >= type.width()
        ? null
        : scaled(value, of(Literal.of(1L << bits), Literal.of(0L)));
  }

  private Linear resized(Linear value, Operation op) {
    Value source = op.getOperand(0);
    if (body.integral(source).width() >= body.integral(op.getResult(0)).width()
        || source.equals(counter)) {
      return value;
    }
    return value.isInvariant()
        ? of(toLong(toInt(value.base())), value.slope())
        : new Linear(value.base(), value.slope(), false);
  }
}
