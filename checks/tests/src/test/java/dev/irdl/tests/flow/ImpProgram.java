package dev.irdl.tests.flow;

/** A random program in the ops of {@code imp} alone. A variable has the type {@code none}. */
final class ImpProgram extends RandomProgram {
  private boolean hasExited;

  ImpProgram(long seed) {
    super(seed);
  }

  private static String op(String name, String type, String... operands) {
    return "\"imp.%s\"(%s) : %s".formatted(name, String.join(", ", operands), type);
  }

  private void region(Runnable body) {
    body.run();
    if (!hasExited) {
      line(op("end", "() -> ()"));
    }
    hasExited = false;
  }

  @Override
  void function(String name, boolean isPrivate, Runnable body) {
    line(
        "\"imp.procedure\"() <{sym_name = \"%s\", sym_visibility = \"%s\","
            .formatted(name, isPrivate ? "private" : "public"));
    line("functionType = (i64, i64, none) -> i64}> ({ ^entry(%p: i64, %q: i64, %shared: none):");
    region(body);
    line("}) : () -> ()");
  }

  @Override
  String number(long value) {
    return define("\"imp.number\"() <{constantValue = " + value + "}> : () -> i64");
  }

  @Override
  String arithmetic(String a, String b) {
    return sum(a, b);
  }

  @Override
  String sum(String a, String b) {
    return define(op("plus", "(i64, i64) -> i64", a, b));
  }

  @Override
  String masked(String a, String b) {
    return define(op("mask", "(i64, i64) -> i64", a, b));
  }

  @Override
  String less(String a, String b) {
    return define(op("less", "(i64, i64) -> i1", a, b));
  }

  @Override
  String comparison(String a, String b) {
    return less(a, b);
  }

  @Override
  String declare() {
    return define(op("variable", "() -> none"));
  }

  @Override
  String read(String variable) {
    return define(op("read", "(none) -> i64", variable));
  }

  @Override
  void assign(String variable, String value) {
    line(op("assign", "(i64, none) -> ()", value, variable));
  }

  @Override
  void check(String condition) {
    line(op("check", "(i1) -> ()", condition));
  }

  @Override
  void show(String value) {
    line(op("show", "(i64) -> ()", value));
  }

  @Override
  String call(String callee, String a, String b, String variable) {
    return define(
        "\"imp.invoke\"(%s, %s, %s) <{calledSymbol = @%s}> : (i64, i64, none) -> i64"
            .formatted(a, b, variable, callee));
  }

  @Override
  void exit(String kind, String value) {
    line(kind.equals("return") ? op(kind, "(i64) -> ()", value) : op(kind, "() -> ()"));
    hasExited = true;
  }

  @Override
  void branch(String condition, Runnable whenTrue, Runnable whenFalse) {
    line("\"imp.when\"(" + condition + ") ({");
    region(whenTrue);
    line("}, {");
    region(whenFalse);
    line("}) : (i1) -> ()");
  }

  @Override
  void loop(Runnable body) {
    line("\"imp.loop\"() ({");
    region(body);
    line("}) : () -> ()");
  }

  @Override
  void special(Place at) {
    String variable = pick(at.variables());
    assign(variable, sum(read(variable), value(at)));
  }
}
