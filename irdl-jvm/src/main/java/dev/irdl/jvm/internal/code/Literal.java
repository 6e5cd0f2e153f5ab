package dev.irdl.jvm.internal.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number, a short string, a class, or null. */
public record Literal(Class<?> type, @Nullable Object value) implements Expr {
  /** Stands where a statement has no value. */
  public static final Literal NOTHING = new Literal(void.class, null);

  public static Literal of(int value) {
    return new Literal(int.class, value);
  }

  public static Literal of(long value) {
    return new Literal(long.class, value);
  }

  public static Literal of(float value) {
    return new Literal(float.class, value);
  }

  public static Literal of(double value) {
    return new Literal(double.class, value);
  }

  public static Literal of(boolean value) {
    return of(value ? 1 : 0);
  }

  /** Returns a number as a literal of a primitive type. */
  public static Literal of(Class<?> type, long value) {
    if (type == int.class) {
      return of((int) value);
    }
    if (type == long.class) {
      return of(value);
    }
    return type == float.class ? of((float) value) : of((double) value);
  }

  /** Returns zero or null. */
  public static Literal defaultOf(Class<?> type) {
    return type.isPrimitive() ? of(type, 0) : new Literal(type, null);
  }

  /** Returns the value of an {@code int} or {@code long} literal, and null for anything else. */
  public static @Nullable Long integerOf(Expr expr) {
    if (expr instanceof Literal literal && literal.value instanceof Integer narrow) {
      return narrow.longValue();
    }
    return expr instanceof Literal literal && literal.value instanceof Long wide ? wide : null;
  }

  public static boolean is(Expr expr, long value) {
    Long known = integerOf(expr);
    return known != null && known == value;
  }

  @Override
  public int size() {
    return 3;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Literal that && type == that.type && Objects.equals(value, that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(value);
  }
}
