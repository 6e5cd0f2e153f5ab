package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Exprs.convert;
import static dev.irdl.jvm.internal.code.Exprs.divided;
import static dev.irdl.jvm.internal.code.Exprs.minus;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import dev.irdl.jvm.internal.type.Integral;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A loop that counts from a lower bound to an upper one.
 *
 * <p>HotSpot unrolls, vectorises and drops range checks only in loops that an {@code int} counts.
 * So a loop is counted by one if its bounds are known to fit. A small innermost loop with accesses
 * is written twice: a fast one, for when a test beforehand shows that the bounds fit and that no
 * index will be out of range, and one that checks as it goes.
 */
record Loop(Body body, Integral type, Signedness signedness, Expr lower, Expr upper, Expr step) {
  /** The most rounds that a fast loop may go without looking for an interrupt. */
  private static final long MOST_UNCHECKED_ROUNDS = 1 << 20;

  static Loop ofIndices(Expr lower, Expr upper, Expr step, Body body) {
    return new Loop(body, Integral.LONG, Signedness.SIGNED, lower, upper, step);
  }

  static Loop upTo(Expr count, Body body) {
    return ofIndices(Literal.of(0L), count, Literal.of(1L), body);
  }

  /** Schedules the loop, given what writes or schedules one round for an atom of the counter. */
  void emit(Consumer<Expr> round) {
    emit(round, null);
  }

  /** Does the same, and checks beforehand what it can of the accesses of a round. */
  void emit(Consumer<Expr> round, @Nullable LinearAccesses accesses) {
    Code code = body.code();
    Target end = new Target();
    code.jumpUnless(type.compare(lower, IFLT, upper, signedness), end);
    body.require(
        type.compare(step, IFGT, type.constant(0), signedness),
        "the step of a loop must be positive");
    Expr fits = fitsInt();
    if (accesses != null && !Literal.is(fits, 0)) {
      emitBoth(round, accesses, fits, end);
    } else if (Literal.is(fits, 1)) {
      countByInt(code.copyOf(toInt(lower)), round, true);
    } else {
      countInFull(round);
    }
    body.then(() -> code.mark(end));
  }

  /**
   * Returns whether an {@code int} can hold every value of the counter, also the one past the last.
   */
  private Expr fitsInt() {
    if (type.width() != Integer.SIZE && type.width() != Long.SIZE) {
      return Literal.of(false);
    }
    Expr least = Literal.of(signedness == Signedness.SIGNED ? Integer.MIN_VALUE : 0L);
    Expr most = Literal.of((long) Integer.MAX_VALUE);
    Expr stride = toLong(step);
    Expr highest = minus(plus(most, Literal.of(1L)), stride);
    return both(
        both(holds(toLong(lower), IFGE, least), holds(toLong(upper), IFGE, least)),
        both(
            both(holds(stride, IFGT, Literal.of(0L)), holds(stride, IFLE, most)),
            holds(toLong(upper), IFLE, highest)));
  }

  private void emitBoth(Consumer<Expr> round, LinearAccesses accesses, Expr fits, Target end) {
    Code code = body.code();
    Target slow = new Target();
    code.jumpUnless(fits, slow);
    Expr first = toLong(lower);
    Expr distance = code.let(minus(minus(toLong(upper), Literal.of(1L)), first));
    // Without a constant step, the division would cost more than a rare slow loop does.
    Expr span =
        step instanceof Literal
            ? code.let(minus(distance, divided(IREM, distance, toLong(step))))
            : distance;
    if (body.program().host().isInterruptible()) {
      code.jumpIf(holds(span, IFGT, Literal.of(MOST_UNCHECKED_ROUNDS)), slow);
      body.checkInterrupt();
    }
    Variable counter = code.variable(int.class);
    body.checkedAccesses().putAll(accesses.check(first, span, counter, slow));
    code.assign(counter, toInt(lower));
    countByInt(counter, round, false);
    body.then(
        () -> {
          body.checkedAccesses().clear();
          if (slow.isUsed()) {
            code.jump(end);
            code.mark(slow);
            countInFull(round);
          }
        });
  }

  private void countByInt(Variable counter, Consumer<Expr> round, boolean checksInterrupt) {
    Code code = body.code();
    Target head = new Target();
    code.mark(head);
    if (checksInterrupt) {
      body.checkInterrupt();
    }
    body.then(() -> round.accept(convert(counter, type.carrier())));
    body.then(
        () -> {
          code.assign(counter, plus(counter, toInt(step)));
          code.jumpIf(holds(counter, IFLT, toInt(upper)), head);
        });
  }

  private void countInFull(Consumer<Expr> round) {
    Code code = body.code();
    Target head = new Target();
    Variable counter = code.copyOf(lower);
    code.mark(head);
    body.checkInterrupt();
    body.then(() -> round.accept(counter));
    body.then(
        () -> {
          // The last step may overflow, unless it is 1, so look at the distance that is left.
          Expr more =
              Literal.is(step, 1)
                  ? null
                  : code.let(
                      type.compare(
                          code.let(type.apply(ISUB, upper, counter)),
                          IFGT,
                          step,
                          Signedness.UNSIGNED));
          code.assign(counter, type.apply(IADD, counter, step));
          // At a conditional jump backward, HotSpot would keep the outcome of comparing two longs.
          Target done = new Target();
          code.jumpUnless(
              more == null ? type.compare(counter, IFLT, upper, signedness) : more, done);
          code.jump(head);
          code.mark(done);
        });
  }
}
