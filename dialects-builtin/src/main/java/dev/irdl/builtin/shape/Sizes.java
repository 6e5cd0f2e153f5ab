package dev.irdl.builtin.shape;

import dev.irdl.builtin.ShapedType;
import java.util.List;

/** Arithmetic on sizes, strides and offsets, any of which may be {@link ShapedType#DYNAMIC}. */
public final class Sizes {
  private Sizes() {}

  /** Returns whether a number is known only at run time. */
  public static boolean isDynamic(long number) {
    return number == ShapedType.DYNAMIC;
  }

  /** Returns whether a number is known to be negative. */
  public static boolean isNegative(long number) {
    return number < 0 && !isDynamic(number);
  }

  /** Returns the sum, which is dynamic if a term is. */
  public static long add(long first, long second) {
    return isDynamic(first) || isDynamic(second) ? ShapedType.DYNAMIC : first + second;
  }

  /** Returns the product, which is dynamic if one factor is and the other is not zero. */
  public static long multiply(long first, long second) {
    if (first == 0 || second == 0) {
      return 0;
    }
    return isDynamic(first) || isDynamic(second) ? ShapedType.DYNAMIC : first * second;
  }

  /** Returns whether two numbers could turn out the same at run time. */
  public static boolean canBeEqual(long first, long second) {
    return first == second || isDynamic(first) || isDynamic(second);
  }

  /** Returns whether each of the stated numbers is dynamic or the actual one. */
  public static boolean follows(List<Long> stated, List<Long> actual) {
    for (int i = 0; i < stated.size(); i++) {
      if (!isDynamic(stated.get(i)) && !stated.get(i).equals(actual.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns numbers as a message shows them. */
  public static String describe(List<Long> numbers) {
    return numbers.stream().map(n -> isDynamic(n) ? "?" : n.toString()).toList().toString();
  }
}
