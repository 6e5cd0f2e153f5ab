package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.times;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLE;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;

/**
 * A ranked memref spelt out: atoms for its memory, and for its offset, sizes and strides as {@code
 * long}s.
 *
 * <p>Every index within the sizes leads to a position that an {@code int} can hold, or else the
 * memory is empty. So an access checks each index against its size, computes with {@code int}s, and
 * leaves the rest to the JVM's own check. Making a view never throws, since passes hoist such ops.
 */
public record View(Expr memory, Expr offset, List<Expr> sizes, List<Expr> strides) {
  /** Returns the view whose elements follow each other from the start of the memory. */
  public static View rowMajor(Code code, Expr memory, List<Expr> sizes) {
    return new View(memory, Literal.of(0L), sizes, stridesOf(code, sizes, Literal.of(1L)));
  }

  /** Returns the strides of dimensions that lie within each other, given that of the last. */
  public static List<Expr> stridesOf(Code code, List<Expr> sizes, Expr innermost) {
    Expr[] strides = new Expr[sizes.size()];
    for (int i = strides.length - 1; i >= 0; i--) {
      boolean last = i == strides.length - 1;
      strides[i] = last ? innermost : product(code, strides[i + 1], sizes.get(i + 1));
    }
    return List.of(strides);
  }

  public int rank() {
    return sizes.size();
  }

  /** Returns the number of elements. */
  public Expr count(Code code) {
    return sizes.stream().reduce(Literal.of(1L), (count, size) -> product(code, count, size));
  }

  /** Returns the sizes, the strides and the offset. */
  public List<Expr> layout() {
    List<Expr> layout = new ArrayList<>(sizes);
    layout.addAll(strides);
    layout.add(offset);
    return layout;
  }

  public static View ofLayout(Expr memory, List<Expr> layout) {
    int rank = layout.size() / 2;
    return new View(
        memory, layout.get(2 * rank), layout.subList(0, rank), layout.subList(rank, 2 * rank));
  }

  /** Returns the highest position of any element. */
  public Expr highest(Code code) {
    return extreme(code, "reachUp", Layouts::reachUp);
  }

  public Expr lowest(Code code) {
    return extreme(code, "reachDown", Layouts::reachDown);
  }

  private Expr extreme(Code code, String method, LongBinaryOperator reach) {
    Expr position = offset;
    for (int i = 0; i < rank(); i++) {
      position = sum(code, position, compute(code, method, reach, sizes.get(i), strides.get(i)));
    }
    return position;
  }

  /** Returns whether all positions are in the range of an {@code int}. */
  public Expr isAddressable(Code code) {
    Expr lowest = lowest(code);
    Expr most = Literal.of((long) Integer.MAX_VALUE);
    return both(
        both(holds(highest(code), IFLE, most), holds(lowest, IFLE, most)),
        holds(lowest, IFGE, Literal.of((long) Integer.MIN_VALUE)));
  }

  /** Adds as {@link Layouts} does, and returns an atom. */
  public static Expr sum(Code code, Expr a, Expr b) {
    if (Literal.is(a, 0) || Literal.is(b, 0)) {
      return plus(a, b);
    }
    return compute(code, "add", Layouts::add, a, b);
  }

  /** Multiplies as {@link Layouts} does, and returns an atom. */
  public static Expr product(Code code, Expr a, Expr b) {
    if (Literal.is(a, 1) || Literal.is(b, 1) || Literal.is(a, 0) || Literal.is(b, 0)) {
      return times(a, b);
    }
    return compute(code, "multiply", Layouts::multiply, a, b);
  }

  private static Expr compute(Code code, String method, LongBinaryOperator now, Expr a, Expr b) {
    Long left = Literal.integerOf(a);
    Long right = Literal.integerOf(b);
    return left != null && right != null
        ? Literal.of(now.applyAsLong(left, right))
        : code.let(pure(Layouts.class, method, long.class, a, b));
  }
}
