package dev.irdl.tests.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Writes a program with variables, nested loops, early exits, checks and private calls. It always
 * ends, and does nothing undefined. Subclasses spell it in their dialects.
 */
abstract class RandomProgram {
  private static final long[] NUMBERS = {
    0, 0, 1, 1, 2, 3, 7, 15, -1, -8, 255, Long.MAX_VALUE, Long.MIN_VALUE
  };

  final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;
  private List<String> callees = List.of();

  /** What a statement can use, and where it can go. */
  record Place(
      List<String> values,
      List<String> variables,
      List<String> conditions,
      int depth,
      List<String> exits) {
    Place within(List<String> innerExits) {
      return new Place(
          new ArrayList<>(values),
          new ArrayList<>(variables),
          new ArrayList<>(conditions),
          depth - 1,
          innerExits);
    }
  }

  RandomProgram(long seed) {
    random = new Random(seed);
  }

  /** Writes a function of {@code %p}, {@code %q} and the variable {@code %shared}. */
  abstract void function(String name, boolean isPrivate, Runnable body);

  abstract String number(long value);

  abstract String arithmetic(String a, String b);

  abstract String sum(String a, String b);

  abstract String masked(String a, String b);

  abstract String less(String a, String b);

  abstract String comparison(String a, String b);

  abstract String declare();

  abstract String read(String variable);

  abstract void assign(String variable, String value);

  abstract void check(String condition);

  abstract void show(String value);

  abstract String call(String callee, String a, String b, String variable);

  /** Ends the current path with {@code break}, {@code continue} or {@code return}. */
  abstract void exit(String kind, String value);

  abstract void branch(String condition, Runnable whenTrue, Runnable whenFalse);

  abstract void loop(Runnable body);

  /** Writes a statement that is particular to the dialects. */
  abstract void special(Place at);

  final String text() {
    for (String name : List.of("leaf", "helper", "main")) {
      function(
          name,
          !name.equals("main"),
          () -> {
            Place at =
                new Place(
                    new ArrayList<>(List.of("%p", "%q")),
                    new ArrayList<>(List.of("%shared")),
                    new ArrayList<>(),
                    callees.size() + 1,
                    List.of("return"));
            newVariable(at);
            statements(at);
            statements(at);
            exit("return", value(at));
          });
      callees = Stream.concat(callees.stream(), Stream.of(name)).toList();
    }
    return text.toString();
  }

  final void line(String line) {
    text.append(line).append('\n');
  }

  final String fresh(String prefix) {
    return prefix + names++;
  }

  final String define(String op) {
    String name = fresh("%v");
    line(name + " = " + op);
    return name;
  }

  final <E> E pick(List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  final String value(Place at) {
    String value =
        switch (random.nextInt(8)) {
          case 0, 1 -> number(NUMBERS[random.nextInt(NUMBERS.length)]);
          case 2, 3, 4 -> read(pick(at.variables()));
          case 5 -> arithmetic(value(at), value(at));
          case 6 -> masked(value(at), number(random.nextInt(16)));
          default -> pick(at.values());
        };
    at.values().add(value);
    return value;
  }

  final String condition(Place at) {
    if (at.conditions().isEmpty() || random.nextInt(4) > 0) {
      at.conditions().add(comparison(value(at), value(at)));
      return at.conditions().get(at.conditions().size() - 1);
    }
    return pick(at.conditions());
  }

  private void newVariable(Place at) {
    String variable = declare();
    assign(variable, value(at));
    at.variables().add(variable);
  }

  final void statements(Place at) {
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      switch (random.nextInt(
          at.depth() > 0 && !at.exits().isEmpty() ? 12 : at.depth() > 0 ? 9 : 7)) {
        case 0 -> newVariable(at);
        case 1, 2, 3 -> assign(pick(at.variables()), value(at));
        case 4 -> show(value(at));
        case 5 -> checks(at);
        case 6 ->
            at.values()
                .add(
                    callees.isEmpty()
                        ? value(at)
                        : call(pick(callees), value(at), value(at), pick(at.variables())));
        case 7, 8 -> special(at);
        case 9, 10 -> branch(condition(at), () -> arm(at), () -> arm(at));
        default -> countedLoop(at);
      }
    }
  }

  /** Most checks pass, so that most programs get far. */
  private void checks(Place at) {
    String condition =
        random.nextInt(8) == 0
            ? condition(at)
            : less(masked(value(at), number(15)), number(14 + random.nextInt(4)));
    check(condition);
    if (random.nextBoolean()) {
      show(value(at));
      check(condition);
    }
  }

  private void arm(Place outer) {
    Place at = outer.within(outer.exits());
    statements(at);
    if (random.nextInt(4) == 0) {
      exit(pick(at.exits()), value(at));
    }
  }

  private void countedLoop(Place outer) {
    String counter = declare();
    assign(counter, number(0));
    String limit = masked(value(outer), number(5));
    loop(
        () -> {
          Place at = outer.within(List.of("break", "continue", "break", "continue", "return"));
          String count = read(counter);
          branch(less(limit, count), () -> exit("break", count), () -> {});
          assign(counter, sum(count, number(1)));
          at.values().add(count);
          statements(at);
        });
  }
}
