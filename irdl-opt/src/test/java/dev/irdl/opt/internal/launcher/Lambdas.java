package dev.irdl.opt.internal.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** A lambda of each kind. Each entry is what one gives, or the class of what it throws. */
public class Lambdas implements Supplier<List<Object>> {
  private final String field = "field";

  interface Named {
    private String name() {
      return "named";
    }

    default Supplier<String> namer() {
      return this::name;
    }
  }

  private final class Inner implements Named {
    Supplier<String> outer() {
      return Lambdas.this::read;
    }
  }

  private String read() {
    return field;
  }

  private static long twice(long number) {
    return 2 * number;
  }

  private static <T, R> R apply(Function<T, R> function, T argument) {
    return function.apply(argument);
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"})
  public List<Object> get() {
    List<Object> seen = new ArrayList<>();
    double wide = field.length() / 2.0;
    seen.add(apply((Integer n) -> n + wide + field, 1));
    seen.add(apply(String::length, "four"));
    seen.add(apply(List<String>::size, List.of("a")));
    seen.add(apply(StringBuilder::new, "made").toString());
    seen.add(Lambdas.<Integer, Long>apply(Lambdas::twice, 21));
    seen.add(((ToLongFunction<Character>) Lambdas::twice).applyAsLong('a'));
    seen.add(((IntToLongFunction) Lambdas::twice).applyAsLong(-4));
    seen.add(((LongFunction<String>) String::valueOf).apply(1L << 40));
    seen.add(((ToIntFunction<List<Integer>>) numbers -> numbers.get(0)).applyAsInt(List.of(7)));
    seen.add(((IntFunction<String[]>) String[]::new).apply(3).length);
    seen.add(((BiFunction<String, Integer, Character>) String::charAt).apply("ab", 1));
    ((Consumer<Long>) Lambdas::twice).accept(1L);
    ((Consumer<Object>) seen::add).accept("discarded");
    seen.add(new Inner().outer().get());
    seen.add(new Inner().namer().get());
    try {
      seen.add(((Function) (Function<String, Object>) text -> text).apply(1));
    } catch (ClassCastException e) {
      seen.add(e.getClass());
    }
    return seen;
  }

  /** Returns whether the JVM has made the class of a lambda here. */
  public static boolean areHidden() {
    return ((Runnable) () -> {}).getClass().isHidden();
  }
}
