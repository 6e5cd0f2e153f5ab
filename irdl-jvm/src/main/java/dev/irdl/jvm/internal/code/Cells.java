package dev.irdl.jvm.internal.code;

import static dev.irdl.jvm.internal.code.Exprs.cast;
import static dev.irdl.jvm.internal.code.Exprs.element;
import static dev.irdl.jvm.internal.code.Exprs.setElement;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Places in arrays, one array for each kind of value, for what locals and parameters cannot hold.
 */
public final class Cells {
  /** One place. Its methods take the arrays by the type of their elements. */
  public record Cell(Class<?> type, int index) {
    public Expr load(Map<Class<?>, Expr> arrays) {
      return cast(element(arrayIn(arrays), Literal.of(index)), type);
    }

    public Expr store(Map<Class<?>, Expr> arrays, Expr value) {
      return setElement(arrayIn(arrays), Literal.of(index), value);
    }

    private Expr arrayIn(Map<Class<?>, Expr> arrays) {
      return requireNonNull(arrays.get(kindOf(type)));
    }
  }

  private final Map<Class<?>, Integer> counts = new LinkedHashMap<>();

  public Cell add(Class<?> type) {
    return new Cell(type, counts.merge(kindOf(type), 1, Integer::sum) - 1);
  }

  /** Returns the length of each array, by the type of its elements. */
  public Map<Class<?>, Integer> lengths() {
    return counts;
  }

  public List<Class<?>> arrayTypes() {
    return counts.keySet().stream().<Class<?>>map(Class::arrayType).toList();
  }

  /** Returns the arrays, which are the last of a routine's parameters. */
  public Map<Class<?>, Expr> arraysOf(Code code) {
    List<Variable> all = code.parameters();
    Map<Class<?>, Expr> arrays = new LinkedHashMap<>();
    for (Variable array : all.subList(all.size() - counts.size(), all.size())) {
      arrays.put(array.type().getComponentType(), array);
    }
    return arrays;
  }

  private static Class<?> kindOf(Class<?> type) {
    return type.isPrimitive() ? type : Object.class;
  }
}
