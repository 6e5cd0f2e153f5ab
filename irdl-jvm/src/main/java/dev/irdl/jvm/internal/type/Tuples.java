package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.box;
import static dev.irdl.jvm.internal.code.Calls.unbox;
import static dev.irdl.jvm.internal.code.Exprs.cast;
import static dev.irdl.jvm.internal.code.Exprs.element;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import java.util.ArrayList;
import java.util.List;

/** Several values as one {@code Object[]}. */
public final class Tuples {
  private Tuples() {}

  public static Expr pack(Code code, List<Expr> values, List<Class<?>> types) {
    List<Expr> boxes = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      boxes.add(box(values.get(i), types.get(i)));
    }
    return code.arrayOf(Object.class, boxes);
  }

  public static List<Expr> unpack(Code code, Expr tuple, List<Class<?>> types) {
    Expr array = code.let(cast(tuple, Object[].class));
    List<Expr> values = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      values.add(code.let(unbox(element(array, Literal.of(i)), types.get(i))));
    }
    return values;
  }
}
