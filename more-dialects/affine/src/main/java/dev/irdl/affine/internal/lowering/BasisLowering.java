package dev.irdl.affine.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.affine.BasisOp;
import dev.irdl.affine.DelinearizeIndexOp;
import dev.irdl.affine.LinearizeIndexOp;
import dev.irdl.arith.Arith;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.LoopLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Builds the arith ops that split an index into digits, or join them. */
final class BasisLowering {
  private static final Set<OverflowFlag> SIGNED = Set.of(OverflowFlag.NSW);
  private static final Set<OverflowFlag> BOTH = Set.of(OverflowFlag.NSW, OverflowFlag.NUW);

  /** Loops further out than this are not counted, which keeps a deep nest linear. */
  private static final int MOST_LOOPS = 32;

  private final IrBuilder b;
  private final Arithmetic arithmetic;

  BasisLowering(IrBuilder builder) {
    this.b = builder;
    this.arithmetic = new Arithmetic(builder);
  }

  List<Value> split(DelinearizeIndexOp op) {
    Value whole = op.linearIndex();
    List<Value> strides = strides(op, BOTH);
    if (strides.isEmpty()) {
      return Collections.nCopies(op.getResultCount(), whole);
    }
    Value zero = arithmetic.constant(0);
    List<Value> digits = new ArrayList<>(List.of(Arith.floordivsi(b, whole, strides.get(0))));
    for (int i = 0; i < strides.size(); i++) {
      Value rest =
          arithmetic.raise(Arith.remsi(b, whole, strides.get(i)), strides.get(i), zero, SIGNED);
      digits.add(i + 1 < strides.size() ? Arith.divsi(b, rest, strides.get(i + 1)) : rest);
    }
    return digits;
  }

  Value join(LinearizeIndexOp op) {
    List<Value> digits = op.indices();
    List<Value> strides = strides(op, op.disjoint() ? BOTH : SIGNED);
    // The terms that vary in the fewest loops are added first, so that their sum can be hoisted.
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < digits.size(); i++) {
      Value digit = digits.get(i);
      terms.add(
          new Term(
              i < strides.size() ? times(digit, strides.get(i), SIGNED) : digit,
              loopsWithout(digit, op)));
    }
    return terms.stream()
        .sorted(Comparator.comparingInt(Term::invariantLoops).reversed())
        .map(Term::value)
        .reduce((x, y) -> Arith.addiBuilder(x, y).overflowFlags(SIGNED).insert(b).result())
        .orElseGet(() -> arithmetic.constant(0));
  }

  private record Term(Value value, int invariantLoops) {}

  /** Counts the loops around an op that a value is defined outside of. */
  private static int loopsWithout(Value value, Operation user) {
    Operation home = requireNonNull(value.getBlock()).getParentOp();
    int loops = 0;
    for (Operation op = user.getParentOp();
        op != null && !op.equals(home) && loops < MOST_LOOPS;
        op = op.getParentOp()) {
      loops += op.as(LoopLike.class).isPresent() ? 1 : 0;
    }
    return loops;
  }

  /** Returns what each digit but the last is worth. */
  private List<Value> strides(BasisOp op, Set<OverflowFlag> flags) {
    List<IndexList.Entry> sizes = op.innerBasis();
    Deque<Value> strides = new ArrayDeque<>();
    long fixed = 1;
    Value varying = null;
    for (int i = sizes.size() - 1; i >= 0; i--) {
      Value size = sizes.get(i).value();
      if (size == null) {
        fixed *= sizes.get(i).constant();
      } else {
        varying = varying == null ? size : times(varying, size, flags);
      }
      if (varying == null) {
        strides.push(arithmetic.constant(fixed));
      } else {
        strides.push(fixed == 1 ? varying : times(varying, arithmetic.constant(fixed), flags));
      }
    }
    return List.copyOf(strides);
  }

  private Value times(Value x, Value y, Set<OverflowFlag> flags) {
    return Arith.muliBuilder(x, y).overflowFlags(flags).insert(b).result();
  }
}
