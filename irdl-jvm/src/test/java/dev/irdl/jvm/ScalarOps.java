package dev.irdl.jvm;

import dev.irdl.arith.CmpFPredicate;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.arith.Rounding;
import dev.irdl.attribute.Types;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each op on numbers, with the types to try it on. */
final class ScalarOps {
  private static final List<String> INTEGERS =
      List.of("i1", "i5", "i8", "i16", "i31", "i32", "i40", "i64", "index", "i65", "i128");
  private static final List<String> NARROW_FLOATS =
      List.of("f4E2M1FN", "f8E4M3FNUZ", "f8E8M0FNU", "bf16", "f16", "tf32", "f32", "f64");
  private static final List<String> FLOATS =
      Stream.concat(NARROW_FLOATS.stream(), Stream.of("f80", "f128")).toList();

  /**
   * An op whose text is its name and a syntax, in which {@code %a}, {@code %b}, {@code %c} are
   * operands.
   */
  record Form(String syntax, List<String> operands, List<String> results) {}

  record Op(String name, List<Form> forms) {}

  private final List<Op> ops = new ArrayList<>();

  static List<Op> all() {
    ScalarOps all = new ScalarOps();
    all.arith();
    all.casts();
    all.math();
    all.index();
    return all.ops;
  }

  private void arith() {
    add(
        "arith",
        "addi subi muli andi ori xori shli shrsi shrui divsi divui remsi remui ceildivsi ceildivui floordivsi minsi minui maxsi maxui",
        INTEGERS,
        t -> same(2, t));
    add(
        "arith",
        "addf subf mulf divf remf minimumf maximumf minnumf maxnumf",
        FLOATS,
        t -> same(2, t));
    add("arith", "negf", FLOATS, t -> same(1, t));
    add(
        "arith",
        "addui_extended",
        INTEGERS,
        t -> new Form("%a, %b : " + t + ", i1", List.of(t, t), List.of(t, "i1")));
    add(
        "arith",
        "mulsi_extended mului_extended",
        INTEGERS,
        t -> new Form("%a, %b : " + t, List.of(t, t), List.of(t, t)));
    add(
        "arith",
        "select",
        List.of("i8", "f64", "i128"),
        t -> new Form("%a, %b, %c : " + t, List.of("i1", t, t), List.of(t)));
    for (CmpIPredicate predicate : CmpIPredicate.values()) {
      add("arith", "cmpi", INTEGERS, t -> comparison(predicate, t));
      add(
          "index",
          "cmp",
          List.of("index"),
          t -> new Form(lower(predicate) + "(%a, %b)", List.of(t, t), List.of("i1")));
    }
    for (CmpFPredicate predicate : CmpFPredicate.values()) {
      add("arith", "cmpf", List.of("f16", "f32", "f64", "f128"), t -> comparison(predicate, t));
    }
  }

  private void casts() {
    List<String> fixed = INTEGERS.stream().filter(type -> !type.equals("index")).toList();
    List<String> some = List.of("i1", "i8", "i32", "i40", "i64", "i128");
    casts("arith", "extsi extui", "", fixed, fixed, (from, to) -> width(from) < width(to));
    casts("arith", "trunci", "", fixed, fixed, (from, to) -> width(from) > width(to));
    casts(
        "arith",
        "index_cast index_castui",
        "",
        INTEGERS,
        INTEGERS,
        (from, to) -> from.equals("index") != to.equals("index"));
    casts(
        "index",
        "casts castu",
        "",
        INTEGERS,
        INTEGERS,
        (from, to) -> from.equals("index") != to.equals("index"));
    casts("arith", "sitofp uitofp", "", some, FLOATS, (from, to) -> true);
    casts("arith", "fptosi fptoui", "", FLOATS, some, (from, to) -> true);
    casts("arith", "extf", "", FLOATS, FLOATS, (from, to) -> width(from) < width(to));
    casts("arith", "truncf", "", FLOATS, FLOATS, (from, to) -> width(from) > width(to));
    for (Rounding rounding : Rounding.values()) {
      casts(
          "arith",
          "truncf",
          lower(rounding),
          List.of("f64"),
          List.of("f16", "f32"),
          (from, to) -> true);
    }
    List<String> any =
        Stream.of(fixed, FLOATS, List.of("i4", "i19", "i80")).flatMap(List::stream).toList();
    casts("arith", "bitcast", "", any, any, (from, to) -> width(from) == width(to));
    add(
        "arith",
        "scaling_extf",
        List.of("f32"),
        t ->
            new Form(
                "%a, %b : f4E2M1FN, f8E8M0FNU to f32",
                List.of("f4E2M1FN", "f8E8M0FNU"), List.of(t)));
    add(
        "arith",
        "scaling_truncf",
        List.of("f16"),
        t -> new Form("%a, %b : f32, f32 to f16", List.of("f32", "f32"), List.of(t)));
  }

  private void math() {
    add(
        "math",
        "acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh",
        List.of("f8E4M3FNUZ", "f16", "f32", "f64"),
        t -> same(1, t));
    add("math", "atan2 powf", List.of("f16", "f32", "f64"), t -> same(2, t));
    add("math", "absf ceil floor round roundeven trunc sqrt rsqrt", FLOATS, t -> same(1, t));
    add("math", "copysign", FLOATS, t -> same(2, t));
    add("math", "fma", List.of("bf16", "f32", "f64", "f128"), t -> same(3, t));
    add(
        "math",
        "clampf",
        List.of("f16", "f32"),
        t -> new Form("%a to [%b, %c] : " + t, List.of(t, t, t), List.of(t)));
    add(
        "math",
        "isfinite isinf isnan isnormal",
        FLOATS,
        t -> new Form("%a : " + t, List.of(t), List.of("i1")));
    add(
        "math",
        "sincos",
        List.of("f32", "f64"),
        t -> new Form("%a : " + t, List.of(t), List.of(t, t)));
    add(
        "math",
        "fpowi",
        List.of("i1", "i32", "i64", "i128"),
        t -> new Form("%a, %b : f32, " + t, List.of("f32", t), List.of("f32")));
    add("math", "absi ctlz cttz ctpop", INTEGERS, t -> same(1, t));
    add("math", "ipowi", INTEGERS, t -> same(2, t));
  }

  private void index() {
    add(
        "index",
        "add sub mul and or xor shl shrs shru divs divu rems remu ceildivs ceildivu floordivs mins minu maxs maxu",
        List.of("index"),
        t -> new Form("%a, %b", List.of(t, t), List.of(t)));
  }

  private void add(String dialect, String names, List<String> types, Function<String, Form> form) {
    add(dialect, names, types.stream().map(form).toList());
  }

  private void add(String dialect, String names, List<Form> forms) {
    Arrays.stream(names.split(" ", -1))
        .forEach(name -> ops.add(new Op(dialect + "." + name, forms)));
  }

  private void casts(
      String dialect,
      String names,
      String mode,
      List<String> sources,
      List<String> targets,
      java.util.function.BiPredicate<String, String> valid) {
    List<Form> forms = new ArrayList<>();
    for (String from : sources) {
      targets.stream()
          .filter(to -> valid.test(from, to))
          .forEach(
              to ->
                  forms.add(
                      new Form(
                          "%a " + mode + " : " + from + " to " + to, List.of(from), List.of(to))));
    }
    add(dialect, names, forms);
  }

  private static Form same(int count, String type) {
    String operands = String.join(", ", List.of("%a", "%b", "%c").subList(0, count));
    return new Form(operands + " : " + type, Collections.nCopies(count, type), List.of(type));
  }

  private static Form comparison(Enum<?> predicate, String type) {
    return new Form(lower(predicate) + ", %a, %b : " + type, List.of(type, type), List.of("i1"));
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static int width(String type) {
    return Types.bitWidth(IrParser.of(Programs.CONTEXT).parseType(type));
  }
}
