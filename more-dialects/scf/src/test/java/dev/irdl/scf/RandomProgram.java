package dev.irdl.scf;

import dev.irdl.scf.internal.rewrite.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a function {@code (i64, i64) -> i64} that always ends. It reuses few values and
 * conditions, so that the shapes which the canonical forms look for come up often.
 */
final class RandomProgram {
  private static final List<Long> NUMBERS = List.of(0L, 1L, 2L, 3L, -1L, 1L << 32);
  private static final List<String> PREDICATES = List.of("eq", "ne", "slt", "sge", "ult");

  /** The i64 and i1 values that are visible at some place. */
  private record Visible(List<String> numbers, List<String> conditions) {
    Visible with(List<String> more) {
      return new Visible(Lists.concat(numbers, more), new ArrayList<>(conditions));
    }
  }

  private final StringBuilder text = new StringBuilder();
  private final Random random;
  private int names;

  private RandomProgram(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  static String write(String name, long seed) {
    RandomProgram program = new RandomProgram(seed);
    program.line("func.func @%s(%%p: i64, %%q: i64) -> i64 {", name);
    program.line("%%trace = memref.alloca() : memref<i64>");
    program.line("memref.store %%q, %%trace[] : memref<i64>");
    Visible visible = new Visible(new ArrayList<>(List.of("%p", "%q")), new ArrayList<>());
    for (int i = 0; i < 3; i++) {
      program.statements(visible, 3);
      program.note(program.number(visible));
    }
    program.line("return %s : i64\n}", program.value("memref.load %%trace[] : memref<i64>"));
    return program.text.toString();
  }

  private void line(String format, Object... arguments) {
    text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }

  private String value(String format, Object... arguments) {
    String name = fresh(1).get(0);
    text.append(name).append(" = ");
    line(format, arguments);
    return name;
  }

  private List<String> fresh(int count) {
    return several(count, () -> "%v" + names++);
  }

  private static List<String> several(int count, Supplier<String> element) {
    return Stream.generate(element).limit(count).toList();
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String recent(List<String> values, int count) {
    return oneOf(Lists.from(values, Math.max(0, values.size() - count)));
  }

  private String constant(long number, String type) {
    return value("arith.constant %d : %s", number, type);
  }

  private String number(Visible visible) {
    return random.nextInt(8) == 0 ? constant(oneOf(NUMBERS), "i64") : recent(visible.numbers(), 5);
  }

  private List<String> numbers(Visible visible, int count) {
    return several(count, () -> number(visible));
  }

  private String condition(Visible visible) {
    int kind = random.nextInt(10);
    if (kind == 0) {
      return constant(random.nextInt(2), "i1");
    }
    if (kind < 4 || visible.conditions().isEmpty()) {
      visible
          .conditions()
          .add(
              value(
                  "arith.cmpi %s, %s, %s : i64",
                  oneOf(PREDICATES), number(visible), number(visible)));
    } else if (kind == 4) {
      visible
          .conditions()
          .add(value("arith.xori %s, %s : i1", recent(visible.conditions(), 1), constant(1, "i1")));
    }
    return recent(visible.conditions(), 2);
  }

  /** Returns a number from 0 to 3, which is a constant as often as not. */
  private String small(Visible visible, String type) {
    if (random.nextBoolean()) {
      return constant(random.nextInt(4), type);
    }
    String cut = value("arith.andi %s, %s : i64", number(visible), constant(3, "i64"));
    return value(
        "arith.%s %s : i64 to %s", type.equals("index") ? "index_cast" : "trunci", cut, type);
  }

  /** Mixes a value into the trace, so that the result shows what ran and in which order. */
  private void note(String number) {
    String scaled =
        value(
            "arith.muli %s, %s : i64",
            value("memref.load %%trace[] : memref<i64>"), constant(31, "i64"));
    String mixed =
        value(
            "arith.addi %s, %s : i64",
            value("arith.addi %s, %s : i64", scaled, number), constant(names, "i64"));
    line("memref.store %s, %%trace[] : memref<i64>", mixed);
  }

  private static String types(int count) {
    return String.join(", ", Collections.nCopies(count, "i64"));
  }

  private static String typed(List<String> values) {
    return values.isEmpty() ? "" : String.join(", ", values) + " : " + types(values.size());
  }

  private static String defining(List<String> results) {
    return results.isEmpty() ? "" : String.join(", ", results) + " = ";
  }

  private static String assigning(List<String> arguments, List<String> initial) {
    return IntStream.range(0, initial.size())
        .mapToObj(i -> arguments.get(i) + " = " + initial.get(i))
        .collect(Collectors.joining(", "));
  }

  private static String label(String name, List<String> arguments) {
    return arguments.stream()
        .map(argument -> argument + ": i64")
        .collect(Collectors.joining(", ", name + "(", "):"));
  }

  private void statements(Visible visible, int depth) {
    for (int left = random.nextInt(3); left > 0; left--) {
      List<String> results = fresh(random.nextInt(4));
      switch (random.nextInt(depth == 0 ? 3 : 13)) {
        case 0 ->
            results =
                List.of(
                    value(
                        "arith.%s %s, %s : i64",
                        oneOf(List.of("addi", "subi", "xori")), number(visible), number(visible)));
        case 1 -> results = List.of(value("arith.extui %s : i1 to i64", condition(visible)));
        case 2 -> {
          note(number(visible));
          results = List.of();
        }
        case 3, 4, 5 -> conditional(results, condition(visible), visible, depth - 1);
        case 6, 7 -> forLoop(results, visible, depth - 1);
        case 8 -> whileLoop(results, visible, depth - 1);
        case 9 -> indexSwitch(results, visible, depth - 1);
        case 10 -> grid(results, visible, depth - 1);
        default -> blocks(results, visible, depth - 1);
      }
      visible.numbers().addAll(results);
    }
  }

  private void body(Visible visible, int depth, int yielded) {
    statements(visible, depth);
    line("scf.yield %s\n}", typed(numbers(visible, yielded)));
  }

  private void conditional(List<String> results, String condition, Visible visible, int depth) {
    line("%sscf.if %s -> (%s) {", defining(results), condition, types(results.size()));
    body(visible.with(List.of()), depth, results.size());
    if (!results.isEmpty() || random.nextBoolean()) {
      line("else {");
      body(visible.with(List.of()), depth, results.size());
    }
  }

  /** Writes a loop over i8, whose bounds often lie at the very end of that type. */
  private void forLoop(List<String> results, Visible visible, int depth) {
    boolean unsigned = random.nextBoolean();
    long base = oneOf(List.of(0L, 0L, 124L, unsigned ? 252L : -128L));
    String lower = value("arith.addi %s, %s : i8", small(visible, "i8"), constant(base, "i8"));
    String upper = value("arith.addi %s, %s : i8", small(visible, "i8"), constant(base, "i8"));
    String step =
        random.nextBoolean()
            ? constant(oneOf(List.of(1L, 1L, 2L, 127L)), "i8")
            : value("arith.addi %s, %s : i8", small(visible, "i8"), constant(1, "i8"));
    if (base == 0 && random.nextInt(3) == 0) {
      upper =
          value(
              "arith.addi %s, %s overflow<%s> : i8",
              lower, small(visible, "i8"), unsigned ? "nuw" : "nsw");
    }
    String index = fresh(1).get(0);
    List<String> carried = fresh(results.size());
    line(
        "%sscf.for %s %s = %s to %s step %s iter_args(%s) -> (%s) : i8 {",
        defining(results),
        unsigned ? "unsigned" : "",
        index,
        lower,
        upper,
        step,
        assigning(carried, numbers(visible, carried.size())),
        types(carried.size()));
    body(
        visible.with(Lists.concat(List.of(value("arith.extui %s : i8 to i64", index)), carried)),
        depth,
        results.size());
  }

  /** Writes a loop whose first carried value counts down. */
  private void whileLoop(List<String> results, Visible visible, int depth) {
    List<String> carried = fresh(1 + random.nextInt(4));
    List<String> received = fresh(1 + results.size());
    List<String> initial =
        Lists.concat(
            List.of(constant(random.nextInt(4), "i64")), numbers(visible, carried.size() - 1));
    String zero = constant(0, "i64");
    line(
        "%sscf.while (%s) : (%s) -> (%s) {",
        defining(Lists.concat(fresh(1), results)),
        assigning(carried, initial),
        types(carried.size()),
        types(received.size()));
    Visible before = visible.with(carried);
    statements(before, depth);
    String more = value("arith.cmpi ne, %s, %s : i64", carried.get(0), zero);
    if (random.nextBoolean()) {
      List<String> guarded = fresh(random.nextInt(3));
      conditional(guarded, more, before, 0);
      before.numbers().addAll(guarded);
    }
    line(
        "scf.condition(%s) %s\n} do {",
        more, typed(Lists.concat(carried.subList(0, 1), numbers(before, results.size()))));
    line("%s", label("^next", received));
    Visible after = visible.with(received);
    after
        .conditions()
        .add(value("arith.cmpi %s, %s, %s : i64", oneOf(PREDICATES), received.get(0), zero));
    statements(after, depth);
    String left = value("arith.subi %s, %s : i64", received.get(0), constant(1, "i64"));
    line("scf.yield %s\n}", typed(Lists.concat(List.of(left), numbers(after, carried.size() - 1))));
  }

  private void indexSwitch(List<String> results, Visible visible, int depth) {
    String selector = value("arith.index_cast %s : i64 to index", number(visible));
    line(
        "%sscf.index_switch %s %s",
        defining(results), selector, results.isEmpty() ? "" : "-> " + types(results.size()));
    for (long number : NUMBERS) {
      if (random.nextInt(3) == 0) {
        line("case %d {", number);
        body(visible.with(List.of()), depth, results.size());
      }
    }
    line("default {");
    body(visible.with(List.of()), depth, results.size());
  }

  private void grid(List<String> results, Visible visible, int depth) {
    List<String> indices = fresh(1 + random.nextInt(2));
    String bounds =
        String.format(
            "(%s) = (%s) to (%s) step (%s)",
            String.join(", ", indices),
            String.join(", ", several(indices.size(), () -> constant(random.nextInt(2), "index"))),
            String.join(", ", several(indices.size(), () -> small(visible, "index"))),
            String.join(
                ", ", several(indices.size(), () -> constant(1 + random.nextInt(2), "index"))));
    boolean isForall = results.isEmpty() && random.nextBoolean();
    if (isForall) {
      line("scf.forall %s {", bounds);
    } else {
      line(
          "%sscf.parallel %s init (%s) -> (%s) {",
          defining(results),
          bounds,
          String.join(", ", numbers(visible, results.size())),
          types(results.size()));
    }
    Visible inner =
        visible.with(
            indices.stream()
                .map(index -> value("arith.index_cast %s : index to i64", index))
                .toList());
    statements(inner, depth);
    if (!results.isEmpty()) {
      line("scf.reduce(%s)", typed(numbers(inner, results.size())));
    }
    for (int i = 0; i < results.size(); i++) {
      List<String> pair = fresh(2);
      line("%s{\n%s", i == 0 ? "" : ", ", label("^reduce", pair));
      line(
          "scf.reduce.return %s : i64\n}",
          value("arith.%s %s, %s : i64", oneOf(List.of("addi", "xori")), pair.get(0), pair.get(1)));
    }
    line("}");
  }

  /** Writes an {@code scf.execute_region} whose blocks branch only forwards. */
  private void blocks(List<String> results, Visible visible, int depth) {
    List<List<String>> arguments = new ArrayList<>(List.of(List.of()));
    for (int left = random.nextInt(6); left > 0; left--) {
      arguments.add(fresh(random.nextInt(3)));
    }
    line(
        "%sscf.execute_region -> (%s) %s {",
        defining(results), types(results.size()), random.nextInt(4) == 0 ? "no_inline" : "");
    Visible entry = visible.with(List.of());
    String selector = number(entry);
    for (int i = 0; i < arguments.size(); i++) {
      Visible inner = i == 0 ? entry : entry.with(arguments.get(i));
      if (i > 0) {
        line("%s", label("^b" + i, arguments.get(i)));
      }
      statements(inner, random.nextInt(3) == 0 ? depth : 0);
      int first = i + 1;
      Supplier<String> target =
          () -> {
            int block = first + random.nextInt(Math.min(3, arguments.size() - first));
            List<String> passed = numbers(inner, arguments.get(block).size());
            return "^b" + block + (passed.isEmpty() ? "" : "(" + typed(passed) + ")");
          };
      switch (first == arguments.size() ? 0 : random.nextInt(7)) {
        case 0 -> line("scf.yield %s", typed(numbers(inner, results.size())));
        case 1, 2 -> line("cf.br %s", target.get());
        case 3, 4 -> line("cf.cond_br %s, %s, %s", condition(inner), target.get(), target.get());
        default ->
            line(
                "cf.switch %s : i64, [default: %s%s]",
                selector,
                target.get(),
                String.join(
                    "",
                    several(
                        random.nextInt(4), () -> ", " + random.nextInt(3) + ": " + target.get())));
      }
    }
    line("}");
  }
}
