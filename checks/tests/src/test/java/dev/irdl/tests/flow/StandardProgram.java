package dev.irdl.tests.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * A random program in func, arith and memref, with cf where it may exit early and scf elsewhere.
 */
final class StandardProgram extends RandomProgram {
  private final Deque<Map<String, String>> loops = new ArrayDeque<>();

  StandardProgram(long seed) {
    super(seed);
    line("func.func private @show(i64)");
  }

  private String binary(String name, String a, String b) {
    return define("arith.%s %s, %s : i64".formatted(name, a, b));
  }

  private void block(String label, Runnable body, String next) {
    line(label + ":");
    body.run();
    line("cf.br " + next);
  }

  private String index(String value) {
    return define("arith.index_cast %s : i64 to index".formatted(masked(value, number(3))));
  }

  private void yielding(Place outer, String... arguments) {
    Place at = outer.within(List.of());
    at.values().addAll(List.of(arguments));
    if (random.nextInt(3) > 0) {
      statements(at);
    }
    line(
        "scf.yield %s : i64 }"
            .formatted(
                arguments.length > 0 && random.nextBoolean()
                    ? arithmetic(arguments[0], value(at))
                    : value(at)));
  }

  @Override
  void function(String name, boolean isPrivate, Runnable body) {
    line(
        "func.func %s @%s(%%p: i64, %%q: i64, %%shared: memref<i64>) -> i64 {"
            .formatted(isPrivate ? "private" : "", name));
    body.run();
    line("return %p : i64 }");
  }

  @Override
  String number(long value) {
    return define("arith.constant " + value + " : i64");
  }

  @Override
  String arithmetic(String a, String b) {
    return switch (random.nextInt(6)) {
      case 0 ->
          binary(
              pick(List.of("divsi", "divui", "remsi", "remui", "floordivsi")),
              a,
              sum(masked(b, number(31)), number(1)));
      case 1 -> binary(pick(List.of("shli", "shrsi", "shrui")), a, masked(b, number(63)));
      case 2 ->
          define(
              "arith.%s %s : i8 to i64"
                  .formatted(
                      pick(List.of("extsi", "extui")),
                      define("arith.trunci " + a + " : i64 to i8")));
      case 3 -> define("arith.select %s, %s, %s : i64".formatted(comparison(a, b), b, a));
      default ->
          binary(
              pick(
                  List.of(
                      "addi", "subi", "muli", "ori", "xori", "minsi", "maxsi", "minui", "maxui")),
              a,
              b);
    };
  }

  @Override
  String sum(String a, String b) {
    return binary("addi", a, b);
  }

  @Override
  String masked(String a, String b) {
    return binary("andi", a, b);
  }

  @Override
  String less(String a, String b) {
    return binary("cmpi slt,", a, b);
  }

  @Override
  String comparison(String a, String b) {
    return binary(
        "cmpi "
            + pick(List.of("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"))
            + ",",
        a,
        b);
  }

  @Override
  String declare() {
    return define("memref.alloca() : memref<i64>");
  }

  @Override
  String read(String variable) {
    return define("memref.load " + variable + "[] : memref<i64>");
  }

  @Override
  void assign(String variable, String value) {
    line("memref.store %s, %s[] : memref<i64>".formatted(value, variable));
  }

  @Override
  void check(String condition) {
    line("cf.assert " + condition + ", \"failed\"");
  }

  @Override
  void show(String value) {
    line("func.call @show(" + value + ") : (i64) -> ()");
  }

  @Override
  String call(String callee, String a, String b, String variable) {
    return define(
        "func.call @%s(%s, %s, %s) : (i64, i64, memref<i64>) -> i64"
            .formatted(callee, a, b, variable));
  }

  @Override
  void exit(String kind, String value) {
    line(
        kind.equals("return")
            ? "return " + value + " : i64"
            : "cf.br " + loops.getFirst().get(kind));
    line(fresh("^unreachable") + ":");
  }

  @Override
  void branch(String condition, Runnable whenTrue, Runnable whenFalse) {
    String yes = fresh("^b");
    String no = fresh("^b");
    String after = fresh("^b");
    line("cf.cond_br %s, %s, %s".formatted(condition, yes, no));
    block(yes, whenTrue, after);
    block(no, whenFalse, after);
    line(after + ":");
  }

  @Override
  void loop(Runnable body) {
    String head = fresh("^b");
    String after = fresh("^b");
    line("cf.br " + head);
    loops.push(Map.of("continue", head, "break", after));
    block(head, body, head);
    loops.pop();
    line(after + ":");
  }

  @Override
  void special(Place at) {
    switch (random.nextInt(5)) {
      case 0 -> {
        String result = define("scf.if " + condition(at) + " -> i64 {");
        yielding(at);
        line("else {");
        yielding(at);
        at.values().add(result);
      }
      case 1 -> forLoop(at);
      case 2 -> whileLoop(at);
      case 3 ->
          at.variables()
              .add(define("memref.assume_alignment " + pick(at.variables()) + ", 1 : memref<i64>"));
      default ->
          at.variables()
              .add(
                  define(
                      "arith.select %s, %s, %s : memref<i64>"
                          .formatted(condition(at), pick(at.variables()), pick(at.variables()))));
    }
  }

  private void forLoop(Place at) {
    String index = fresh("%i");
    String carried = fresh("%c");
    String result =
        define(
            "scf.for %s = %s to %s step %s iter_args(%s = %s) -> i64 {"
                .formatted(
                    index,
                    index(number(random.nextInt(2))),
                    index(value(at)),
                    index(number(1 + random.nextInt(2))),
                    carried,
                    value(at)));
    yielding(at, carried, define("arith.index_cast " + index + " : index to i64"));
    at.values().add(result);
  }

  private void whileLoop(Place at) {
    String counter = declare();
    String tested = fresh("%c");
    String carried = fresh("%c");
    assign(counter, number(0));
    String result = define("scf.while (%s = %s) : (i64) -> i64 {".formatted(tested, value(at)));
    String count = sum(read(counter), number(1));
    assign(counter, count);
    line("scf.condition(%s) %s : i64".formatted(less(count, number(random.nextInt(4))), tested));
    line("} do { ^body(" + carried + ": i64):");
    yielding(at, carried);
    at.values().add(result);
  }
}
