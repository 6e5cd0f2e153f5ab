package dev.irdl.affine.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.internal.maps.Extreme;
import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.IntegerSet;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Set;

/** Builds the arith ops that compute affine expressions, in the order that MLIR does. */
final class Arithmetic {
  private final IrBuilder b;

  Arithmetic(IrBuilder builder) {
    this.b = builder;
  }

  Value constant(long value) {
    return Arith.constant(b, value, Types.INDEX);
  }

  List<Value> results(AppliedMap applied) {
    return applied.results().stream().map(result -> value(applied, result)).toList();
  }

  Value extreme(AppliedMap applied, Extreme extreme) {
    return results(applied).stream()
        .reduce((x, y) -> extreme == Extreme.LEAST ? Arith.minsi(b, x, y) : Arith.maxsi(b, x, y))
        .orElseThrow();
  }

  /** Returns whether all conditions of a set hold, given the map of their expressions. */
  Value holds(IntegerSet set, AppliedMap applied) {
    Value zero = constant(0);
    Value all = null;
    for (int i = 0; i < applied.results().size(); i++) {
      CmpIPredicate predicate =
          set.conditions().get(i).isEquality() ? CmpIPredicate.EQ : CmpIPredicate.SGE;
      Value one = Arith.cmpi(b, predicate, value(applied, applied.results().get(i)), zero);
      all = all == null ? one : Arith.andi(b, all, one);
    }
    return requireNonNull(all);
  }

  private Value value(AppliedMap applied, AffineExpr expr) {
    return expr.reduce(
        leaf ->
            leaf instanceof AffineExpr.Constant number
                ? constant(number.value())
                : applied.operandFor(leaf).orElseThrow(),
        (binary, lhs, rhs) ->
            switch (binary.operator()) {
              case ADD -> Arith.addi(b, lhs, rhs);
              case MUL ->
                  Arith.muliBuilder(lhs, rhs)
                      .overflowFlags(Set.of(OverflowFlag.NSW))
                      .insert(b)
                      .result();
              case FLOOR_DIV -> floorDiv(lhs, rhs);
              case CEIL_DIV -> ceilDiv(lhs, rhs);
              case MOD -> raise(Arith.remsi(b, lhs, rhs), rhs, constant(0), Set.of());
            });
  }

  /** Adds the divisor to a remainder that is negative. */
  Value raise(Value remainder, Value divisor, Value zero, Set<OverflowFlag> flags) {
    Value negative = Arith.cmpi(b, CmpIPredicate.SLT, remainder, zero);
    Value raised = Arith.addiBuilder(remainder, divisor).overflowFlags(flags).insert(b).result();
    return Arith.select(b, negative, raised, remainder);
  }

  /** For a negative x, the quotient is {@code -1 - (-1 - x) / divisor}. */
  private Value floorDiv(Value x, Value divisor) {
    Value zero = constant(0);
    Value minusOne = constant(-1);
    Value negative = Arith.cmpi(b, CmpIPredicate.SLT, x, zero);
    Value quotient =
        Arith.divsi(b, Arith.select(b, negative, Arith.subi(b, minusOne, x), x), divisor);
    return Arith.select(b, negative, Arith.subi(b, minusOne, quotient), quotient);
  }

  /**
   * The quotient is {@code (x - 1) / divisor + 1} for a positive x, and else {@code -(-x /
   * divisor)}.
   */
  private Value ceilDiv(Value x, Value divisor) {
    Value zero = constant(0);
    Value one = constant(1);
    Value low = Arith.cmpi(b, CmpIPredicate.SLE, x, zero);
    Value quotient =
        Arith.divsi(
            b, Arith.select(b, low, Arith.subi(b, zero, x), Arith.subi(b, x, one)), divisor);
    return Arith.select(b, low, Arith.subi(b, zero, quotient), Arith.addi(b, quotient, one));
  }
}
