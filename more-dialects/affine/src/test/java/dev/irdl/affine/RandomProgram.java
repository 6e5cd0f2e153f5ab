package dev.irdl.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/**
 * The text of a function from two indices to a checksum, and beside it Java code that computes the
 * same. Many of its values gain or lose a role when a pass replaces them.
 */
final class RandomProgram {
  private static final String HELPERS =
      """
      func.func private @same(%a: index) -> index {
        return %a : index
      }
      func.func private @twice(%a: index) -> index {
        %0 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%a]
        return %0 : index
      }
      func.func private @count(%a: index) -> index {
        %0 = arith.constant 0 : index
        %1 = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 3)>()[%a] iter_args(%b = %0) -> index {
          %2 = affine.apply affine_map<(d0) -> (d0 + 1)>(%b)
          affine.yield %2 : index
        }
        return %1 : index
      }
      """;

  /** Some text, and how to compute its value. */
  private record Term(String text, LongSupplier value) {}

  /** The values that a block can use. Each symbol is also among the dimensions. */
  private record Scope(
      List<String> symbols,
      List<String> dims,
      List<String> indices,
      List<String> others,
      boolean isTop,
      boolean isParallel) {
    Scope inner(boolean parallel) {
      return new Scope(
          new ArrayList<>(symbols),
          new ArrayList<>(dims),
          new ArrayList<>(indices),
          new ArrayList<>(others),
          false,
          isParallel || parallel);
    }

    /** Adds a value that is a symbol only if it stands directly in the function. */
    void addOther(String name) {
      (isTop ? List.of(symbols, dims) : List.of(others)).forEach(list -> list.add(name));
    }

    Scope withIndex(String name) {
      dims.add(name);
      indices.add(name);
      return this;
    }
  }

  private final Random random;
  private final StringBuilder text = new StringBuilder(HELPERS);
  private final Map<String, Long> values = new HashMap<>();
  private final long[] table = new long[4];
  private final Term result;
  private int names;

  RandomProgram(long seed) {
    random = new Random(seed);
    line("func.func @main(%n: index, %k: index) -> index {");
    line("%zero = arith.constant 0 : index");
    line("%one = arith.constant 1 : index");
    line("%three = arith.constant 3 : index");
    line("%narrow = arith.index_cast %n : index to i32");
    line("%table = memref.alloca() : memref<4xindex>");
    line("affine.for %i = 0 to 4 { affine.store %i, %table[%i] : memref<4xindex> }");
    List<String> inputs = List.of("%n", "%k", "%three");
    result =
        block(
            new Scope(
                new ArrayList<>(inputs),
                new ArrayList<>(inputs),
                new ArrayList<>(),
                new ArrayList<>(),
                true,
                false),
            3);
    line("return " + result.text + " : index }");
  }

  String text() {
    return text.toString();
  }

  long run(long n, long k) {
    values.putAll(Map.of("%n", n, "%k", k, "%three", 3L));
    Arrays.setAll(table, i -> i);
    return result.value.getAsLong();
  }

  /** Writes some statements, and a checksum of their values. */
  private Term block(Scope scope, int depth) {
    Term sum = new Term("%zero", () -> 0);
    for (int i = 2 + random.nextInt(4); i > 0; i--) {
      Term before = sum;
      Term next = depth > 0 && random.nextInt(3) == 0 ? nested(scope, depth - 1) : plain(scope);
      String scaled = define("arith.muli " + before.text + ", %three : index");
      sum =
          new Term(
              define("arith.addi " + scaled + ", " + next.text + " : index"),
              () -> before.value.getAsLong() * 3 + next.value.getAsLong());
    }
    return sum;
  }

  private Term plain(Scope scope) {
    return switch (random.nextInt(8)) {
      case 0, 1 -> {
        Applied map = map(scope.dims, scope.symbols, 1, "");
        yield named(scope.dims, "affine.apply " + map.text, map.results.get(0));
      }
      case 2 -> {
        boolean least = random.nextBoolean();
        Applied map = map(scope.dims, scope.dims, 2, "");
        yield named(
            new ArrayList<>(),
            (least ? "affine.min " : "affine.max ") + map.text,
            () -> map.extreme(least ? Math::min : Math::max));
      }
      case 3 -> access(scope);
      case 4 -> digits(scope);
      case 5 -> disguised(scope);
      default -> {
        if (scope.others.isEmpty()) {
          yield disguised(scope);
        }
        Term dim = pick(scope.dims);
        Term other = pick(scope.others);
        Term mixed =
            random.nextBoolean()
                ? combine(dim, "*", other, (a, b) -> a * b)
                : combine(dim, "+", other, Long::sum);
        String map =
            "affine_map<(d0)[s0] -> ((d0 "
                + (mixed.text.contains("*") ? "*" : "+")
                + " s0) mod 9)>";
        yield named(
            scope.others,
            "affine.apply " + map + "(" + dim.text + ")[" + other.text + "]",
            () -> Math.floorMod(mixed.value.getAsLong(), 9L));
      }
    };
  }

  /** Writes a value that is no dimension, until a pass finds a simpler way to it. */
  private Term disguised(Scope scope) {
    Term source = pick(scope.indices.isEmpty() ? scope.dims : scope.indices);
    Term made =
        switch (random.nextInt(scope.indices.isEmpty() ? 5 : 6)) {
          case 0 ->
              new Term("func.call @same(" + source.text + ") : (index) -> index", source.value);
          case 1 ->
              new Term(
                  "func.call @twice(" + source.text + ") : (index) -> index",
                  () -> 2 * source.value.getAsLong());
          case 2 ->
              new Term(
                  "func.call @count(" + source.text + ") : (index) -> index",
                  () -> Math.max(0, Math.min(3, source.value.getAsLong())));
          case 3 -> new Term("arith.index_cast %narrow : i32 to index", () -> values.get("%n"));
          case 4 -> {
            String cell = define("memref.alloca() : memref<index>");
            line("affine.store " + source.text + ", " + cell + "[] : memref<index>");
            yield new Term("affine.load " + cell + "[] : memref<index>", source.value);
          }
          default -> new Term("arith.addi " + source.text + ", %zero : index", source.value);
        };
    Term value = named(new ArrayList<>(), made.text, made.value);
    scope.addOther(value.text);
    return value;
  }

  private Term access(Scope scope) {
    Term index = expression(scope.dims.stream().map(this::read).toList(), 2);
    String element = "%table[(" + index.text + ") mod 4] : memref<4xindex>";
    if (scope.isParallel || random.nextBoolean()) {
      Term loaded =
          named(
              new ArrayList<>(),
              "affine.load " + element,
              () -> table[Math.floorMod(index.value.getAsLong(), 4)]);
      scope.addOther(loaded.text);
      return loaded;
    }
    Term stored = pick(scope.dims);
    line("affine.store " + stored.text + ", " + element);
    return new Term(
        stored.text,
        () -> table[Math.floorMod(index.value.getAsLong(), 4)] = stored.value.getAsLong());
  }

  /** Splits an index, and joins its digits in another order. */
  private Term digits(Scope scope) {
    Term whole = pick(scope.dims);
    int size = 1 + random.nextInt(4);
    String parts = name();
    line(
        parts
            + ":3 = affine.delinearize_index "
            + whole.text
            + " into (%three, "
            + size
            + ") : index, index, index");
    return named(
        scope.dims,
        "affine.linearize_index [%1$s#2, %1$s#0, %1$s#1] by (2, %%three) : index".formatted(parts),
        () -> {
          long rest = Math.floorDiv(whole.value.getAsLong(), size);
          return (Math.floorMod(whole.value.getAsLong(), size) * 2L + Math.floorDiv(rest, 3)) * 3
              + Math.floorMod(rest, 3);
        });
  }

  private Term nested(Scope scope, int depth) {
    // Branches cannot stand within an affine op, so only the function itself gets an scf.for.
    int kind = random.nextInt(scope.isTop ? 5 : 4);
    return kind == 0 ? conditional(scope, depth) : loop(scope, depth, kind);
  }

  private Term conditional(Scope scope, int depth) {
    boolean isEquality = random.nextInt(4) == 0;
    Applied set =
        map(scope.dims, scope.symbols, 1 + random.nextInt(2), isEquality ? " == 0" : " >= 0");
    String outcome = define("affine.if " + set.text + " -> index {");
    Term then = block(scope.inner(false), depth);
    line("affine.yield " + then.text + " : index } else {");
    Term otherwise = block(scope.inner(false), 0);
    line("affine.yield " + otherwise.text + " : index }");
    return new Term(
        outcome,
        () -> {
          boolean holds =
              set.results.stream()
                  .mapToLong(LongSupplier::getAsLong)
                  .allMatch(value -> isEquality ? value == 0 : value >= 0);
          return (holds ? then : otherwise).value.getAsLong();
        });
  }

  /** Writes a loop that adds up the checksums of its iterations. */
  private Term loop(Scope scope, int depth, int kind) {
    String index = name();
    String sum = name();
    String outcome = name();
    int step = kind == 4 ? 1 : 1 + random.nextInt(3);
    Scope inner = scope.inner(kind == 1);
    LongSupplier from;
    LongSupplier to;
    if (kind == 4) {
      from = () -> 0;
      to = () -> 3;
      inner.others.add(index);
      line(
          "%s = scf.for %s = %%zero to %%three step %%one iter_args(%s = %%zero) -> index {"
              .formatted(outcome, index, sum));
    } else if (kind == 1) {
      Term lower = expression(scope.dims.stream().map(this::read).toList(), 2);
      from = lower.value;
      to = () -> Math.min(lower.value.getAsLong() + 4, values.get("%k"));
      inner.withIndex(index);
      line(
          "%1$s = affine.parallel (%2$s) = (%3$s) to (min(%3$s + 4, %%k)) step (%4$s) reduce (\"addi\") -> i64 {"
              .formatted(sum, index, lower.text, step));
    } else {
      Applied lower = map(scope.dims, scope.symbols, 1, ", -2");
      Applied upper = map(scope.dims, scope.symbols, 1, ", 4");
      from = () -> Math.max(lower.extreme(Math::max), -2);
      to = () -> Math.min(upper.extreme(Math::min), 4);
      inner.withIndex(index);
      line(
          "%s = affine.for %s = max %s to min %s step %s iter_args(%s = %%zero) -> index {"
              .formatted(outcome, index, lower.text, upper.text, step, sum));
    }
    Term body = block(inner, depth);
    if (kind == 1) {
      line(
          "affine.yield "
              + define("arith.index_cast " + body.text + " : index to i64")
              + " : i64 }");
      line(outcome + " = arith.index_cast " + sum + " : i64 to index");
    } else {
      line(
          (kind == 4 ? "scf" : "affine")
              + ".yield "
              + define("arith.addi " + sum + ", " + body.text + " : index")
              + " : index }");
    }
    return new Term(
        outcome,
        () -> {
          long total = 0;
          for (long i = from.getAsLong(), end = to.getAsLong(); i < end; i += step) {
            values.put(index, i);
            total += body.value.getAsLong();
          }
          return total;
        });
  }

  private record Applied(String text, List<LongSupplier> results) {
    long extreme(LongBinaryOperator choice) {
      return results.stream().mapToLong(LongSupplier::getAsLong).reduce(choice).orElseThrow();
    }
  }

  /** Returns a map whose results each have a suffix, or a set if that is a comparison. */
  private Applied map(List<String> dims, List<String> symbols, int count, String suffix) {
    Term first = pick(dims);
    Term second = pick(dims);
    Term symbol = pick(symbols);
    List<Term> inputs =
        List.of(
            new Term("d0", first.value),
            new Term("d1", second.value),
            new Term("s0", symbol.value));
    List<Term> results = new ArrayList<>();
    while (results.size() < count) {
      results.add(expression(inputs, 3));
    }
    String head =
        suffix.contains("=") ? "affine_set<(d0, d1)[s0] : (" : "affine_map<(d0, d1)[s0] -> (";
    return new Applied(
        results.stream()
                .map(term -> term.text + suffix)
                .collect(Collectors.joining(", ", head, ")>"))
            + "(%s, %s)[%s]".formatted(first.text, second.text, symbol.text),
        results.stream().map(Term::value).toList());
  }

  private Term expression(List<Term> inputs, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return inputs.get(random.nextInt(inputs.size()));
    }
    Term lhs = expression(inputs, depth - 1);
    long number = 1L + random.nextInt(4);
    Term constant = new Term(Long.toString(number), () -> number);
    return switch (random.nextInt(7)) {
      case 0 -> combine(lhs, "+", expression(inputs, depth - 1), Long::sum);
      case 1 -> combine(lhs, "-", expression(inputs, depth - 1), (a, b) -> a - b);
      case 2 -> combine(lhs, "-", constant, (a, b) -> a - b);
      case 3 -> combine(lhs, "*", constant, (a, b) -> a * b);
      case 4 -> combine(lhs, "mod", constant, Math::floorMod);
      case 5 -> combine(lhs, "floordiv", constant, Math::floorDiv);
      default -> combine(lhs, "ceildiv", constant, (a, b) -> -Math.floorDiv(-a, b));
    };
  }

  private static Term combine(Term lhs, String operator, Term rhs, LongBinaryOperator meaning) {
    return new Term(
        "(" + lhs.text + " " + operator + " " + rhs.text + ")",
        () -> meaning.applyAsLong(lhs.value.getAsLong(), rhs.value.getAsLong()));
  }

  /** Writes an op whose value later ops can read. The checksum is what computes it. */
  private Term named(List<String> among, String op, LongSupplier value) {
    String name = define(op);
    among.add(name);
    return new Term(
        name,
        () -> {
          values.put(name, value.getAsLong());
          return values.get(name);
        });
  }

  private Term pick(List<String> among) {
    return read(among.get(random.nextInt(among.size())));
  }

  private Term read(String name) {
    return new Term(name, () -> values.get(name));
  }

  private String define(String op) {
    String name = name();
    line(name + " = " + op);
    return name;
  }

  private String name() {
    return "%v" + names++;
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
