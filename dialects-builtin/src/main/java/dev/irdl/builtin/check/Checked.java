package dev.irdl.builtin.check;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ShapedType;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.text.IrParser;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Steps of a check that bad IR can make impossible. Each then throws {@link InvalidIrException},
 * where a plain cast or index would be taken for a bug in the dialect.
 */
public final class Checked {
  private Checked() {}

  /** Returns a type or an attribute as an instance of a class. */
  public static <T> T as(Class<T> kind, Attribute attribute) {
    if (!kind.isInstance(attribute)) {
      throw new InvalidIrException(
          "expected " + Constraint.of(kind).describe() + ", but found " + attribute);
    }
    return kind.cast(attribute);
  }

  /** Returns the sizes of a type, which must be shaped and ranked. */
  public static List<Long> shape(Attribute type) {
    ShapedType shaped = as(ShapedType.class, type);
    if (!shaped.hasRank()) {
      throw new InvalidIrException("expected a ranked type, but found " + type);
    }
    return shaped.shape();
  }

  /** Returns the number of elements of a type, which must have a static shape. */
  public static long elementCount(Attribute type) {
    ShapedType shaped = as(ShapedType.class, type);
    if (!shaped.hasStaticShape()) {
      throw new InvalidIrException("expected a static shape, but found " + type);
    }
    return shaped.elementCount();
  }

  /** Returns the number of bits of a type, which must be an integer or a float. */
  public static long bitWidth(Attribute type) {
    return type instanceof FloatType real ? real.width() : as(IntegerType.class, type).width();
  }

  /** Returns an element of a list. */
  public static <T> T get(List<T> list, long index) {
    if (index < 0 || index >= list.size()) {
      throw new InvalidIrException("expected more than the " + list.size() + " items of " + list);
    }
    return list.get((int) index);
  }

  /** Returns a list without so many of its first and of its last elements. */
  public static <T> List<T> without(List<T> list, int first, int last) {
    get(list, first + last - 1L);
    return list.subList(first, list.size() - last);
  }

  /** Returns some sizes with another in the last place. */
  public static List<Long> withLast(List<Long> sizes, long last) {
    return Stream.concat(without(sizes, 0, 1).stream(), Stream.of(last)).toList();
  }

  /** Returns a list that holds one type so many times. */
  public static List<Type> copies(long count, Type type) {
    if (count < 0 || count > Integer.MAX_VALUE) {
      throw new InvalidIrException("cannot have " + count + " values");
    }
    return Collections.nCopies((int) count, type);
  }

  /** Returns the numbers of an attribute, which must be a dense array of integers. */
  public static List<Long> longs(Attribute attribute) {
    DenseArrayAttr array = as(DenseArrayAttr.class, attribute);
    return IntStream.range(0, array.size()).mapToObj(array::getLong).toList();
  }

  /** Returns whether each element of a list differs from the one after it. */
  public static boolean differsFromNext(List<?> list) {
    return IntStream.range(1, list.size()).noneMatch(i -> list.get(i).equals(list.get(i - 1)));
  }

  /** Returns the value of a member that could have been left out. */
  public static <T> T present(Optional<T> member) {
    return member.orElseThrow(() -> new InvalidIrException("lacks a member that another needs"));
  }

  /** Returns a number that is not zero. */
  public static long divisor(long number) {
    if (number == 0) {
      throw new InvalidIrException("would divide by zero");
    }
    return number;
  }

  /**
   * Returns the first group of a regular expression in the text of a type or an attribute. This
   * reaches into one whose body is kept as text.
   */
  public static String part(Attribute attribute, String regex) {
    Matcher found = Pattern.compile(regex).matcher(attribute.toString());
    if (!found.find()) {
      throw new InvalidIrException(attribute + " is not of the expected form");
    }
    return Objects.requireNonNullElse(found.group(1), "");
  }

  /** Returns the type that some text spells, in a dialect and those that it depends on. */
  public static Type type(Dialect dialect, String text) {
    try {
      Context context = Context.of(Builtin.dialect(), dialect);
      return IrParser.of(context.allowingUnregistered()).parseType(text);
    } catch (DiagnosticException e) {
      throw new InvalidIrException("expected a type, but found '" + text + "'", e);
    }
  }

  /** Returns whether a condition holds, which it does not if one of these steps fails. */
  public static boolean holds(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (InvalidIrException impossible) {
      return false;
    }
  }
}
