package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Layouts;
import dev.irdl.jvm.internal.runtime.Traps;
import dev.irdl.jvm.internal.type.RankedMemRef;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.memref.AllocationOp;
import dev.irdl.memref.ReallocOp;
import java.util.ArrayList;
import java.util.List;

/** Makes new memrefs. The garbage collector frees them, wherever the IR says that they live. */
final class Allocations {
  private Allocations() {}

  static void emit(AllocationOp op, Body body) {

    List<Expr> sizes = body.partsOf(op.dynamicSizes());
    body.setParts(op.memref(), allocate(body.code(), body.ranked(op.memref()), sizes));
  }

  static void emit(ReallocOp op, Body body) {
    Code code = body.code();
    RankedMemRef type = body.ranked(op.result());
    List<Expr> parts = allocate(code, type, body.partsOf(op.size().stream().toList()));
    Expr size = type.view(code, parts).sizes().get(0);
    Expr kept = pure(Math.class, "min", long.class, size, body.view(op.source()).sizes().get(0));
    Expr start = Literal.of(0L);
    Copies.move(code, body.get(op.source()), start, parts.get(0), start, kept);
    body.setParts(op.result(), parts);
  }

  /** Returns the parts of a new memref. */
  static List<Expr> allocate(Code code, RankedMemRef type, List<Expr> dynamicSizes) {
    List<Expr> parts = new ArrayList<>(dynamicSizes);
    parts.add(0, Literal.NOTHING);
    if (parts.size() != type.carriers().size()) {
      throw new Refusal("cannot allocate with a dynamic offset or stride; take a subview instead");
    }
    if (dynamicSizes.isEmpty()) {
      refuseIfTooLarge(code, type.view(code, parts));
    }
    parts.set(0, type.memory().allocate(code, lengthOf(code, type.view(code, parts))));
    return parts;
  }

  /** Returns the length of the array that a view needs, as an {@code int}. */
  private static Expr lengthOf(Code code, View view) {
    view.sizes().forEach(size -> checked(code, size));
    code.require(
        holds(view.lowest(code), IFGE, Literal.of(0L)),
        impure(
            Traps.class,
            "failure",
            RuntimeException.class,
            text("the layout reaches below its allocation")));
    Expr isEmpty = holds(view.count(code), IFEQ, Literal.of(0L));
    Expr length = View.sum(code, view.highest(code), Literal.of(1L));
    return toInt(checked(code, code.let(select(isEmpty, Literal.of(0L), length))));
  }

  private static Expr checked(Code code, Expr size) {
    Long known = Literal.integerOf(size);
    if (known == null || known < 0 || known > Layouts.MOST_ELEMENTS) {
      code.evaluate(impure(Layouts.class, "checkSize", long.class, size));
    }
    return size;
  }

  /** A type that no array fits is refused. A size that was computed fails only if its op runs. */
  static void refuseIfTooLarge(Code code, View view) {
    Long highest = Literal.integerOf(view.highest(code));
    if (highest != null && highest >= Layouts.MOST_ELEMENTS) {
      throw new Refusal(Layouts.refusal(requireNonNull(Literal.integerOf(view.count(code)))));
    }
  }
}
