package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.compile;
import static dev.irdl.jvm.Programs.parse;
import static dev.irdl.jvm.Programs.placeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.ir.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Programs beyond the JVM's limits. Compiling them also checks that no method is too large for the
 * JIT.
 */
@SuppressWarnings("OrphanedFormatString") // The percent signs are those of values.
class LargeProgramsTest {
  /** Random arithmetic, both as text and as the steps that Java takes to check it. */
  private static final class Arithmetic {
    private final int[][] steps;

    /** Takes how many values there are at the start, and how far back an operand may lie. */
    Arithmetic(Random random, int inputs, int count, int reach) {
      steps = new int[count][];
      Arrays.setAll(
          steps,
          i ->
              new int[] {
                random.nextInt(4),
                inputs + i - 1,
                inputs + i - 1 - random.nextInt(Math.min(reach, inputs + i)),
                random.nextInt()
              });
    }

    /** Appends the ops, and adds their names to those of the inputs. */
    void write(StringBuilder text, String prefix, List<String> names) {
      for (int[] step : steps) {
        String name = "%" + prefix + "_" + names.size();
        String lhs = names.get(step[1]);
        String rhs = names.get(step[2]);
        text.append(
            switch (step[0]) {
              case 0 -> name + " = arith.addi " + lhs + ", " + rhs + " : i64\n";
              case 1 -> name + " = arith.subi " + lhs + ", " + rhs + " : i64\n";
              case 2 ->
                  name
                      + "k = arith.constant "
                      + step[3]
                      + " : i64\n"
                      + name
                      + " = arith.xori "
                      + lhs
                      + ", "
                      + name
                      + "k : i64\n";
              default ->
                  name
                      + "c = arith.cmpi slt, "
                      + lhs
                      + ", "
                      + rhs
                      + " : i64\n"
                      + name
                      + " = arith.select "
                      + name
                      + "c, "
                      + rhs
                      + ", "
                      + names.get(0)
                      + " : i64\n";
            });
        names.add(name);
      }
    }

    /** Returns the last values, as many as there are inputs. */
    long[] run(long... inputs) {
      long[] values = Arrays.copyOf(inputs, inputs.length + steps.length);
      for (int i = 0; i < steps.length; i++) {
        long lhs = values[steps[i][1]];
        long rhs = values[steps[i][2]];
        values[inputs.length + i] =
            switch (steps[i][0]) {
              case 0 -> lhs + rhs;
              case 1 -> lhs - rhs;
              case 2 -> lhs ^ steps[i][3];
              default -> lhs < rhs ? rhs : values[0];
            };
      }
      return Arrays.copyOfRange(values, steps.length, values.length);
    }
  }

  @Test
  void aHundredThousandOpsRun() {
    Arithmetic ops = new Arithmetic(new Random(1), 1, 70_000, 70_000);
    StringBuilder text = new StringBuilder("func.func @f(%x: i64) -> i64 {\n");
    List<String> names = new ArrayList<>(List.of("%x"));
    ops.write(text, "v", names);
    text.append(
        "%q = arith.divsi " + names.get(names.size() - 1) + ", %x : i64\nreturn %q : i64\n}\n");
    long lines = text.chars().filter(letter -> letter == '\n').count();
    assertThat(lines).isGreaterThan(100_000);
    LongUnaryOperator f = compile(text.toString()).as(LongUnaryOperator.class, "f");
    for (long x : new long[] {1, -1, 12345}) {
      assertThat(f.applyAsLong(x)).isEqualTo(ops.run(x)[0] / x);
    }
    assertThat(placeOf(catchThrowable(() -> f.applyAsLong(0))))
        .isEqualTo("test.mlir:" + (lines - 2));
  }

  @Test
  void aLargeLoopWithSmallOnesInItRuns() {
    Random random = new Random(2);
    List<Arithmetic> bodies =
        Stream.generate(
                () ->
                    new Arithmetic(
                        random, 2, 2 + random.nextInt(random.nextInt(8) == 0 ? 900 : 20), 30))
            .limit(120)
            .toList();
    StringBuilder text =
        new StringBuilder(
            "func.func @f(%x: i64, %n: i64) -> i64 {\n%c0 = arith.constant 0 : i64\n%c1 = arith.constant 1 : i64\n");
    text.append("%all = scf.for %round = %c0 to %n step %c1 iter_args(%r0 = %x) -> i64 : i64 {\n");
    for (int k = 0; k < bodies.size(); k++) {
      text.append(
          "%r"
              + (k + 1)
              + " = scf.for %i = %c0 to %n step %c1 iter_args(%a = %r"
              + k
              + ") -> i64 : i64 {\n");
      List<String> names = new ArrayList<>(List.of("%i", "%a"));
      bodies.get(k).write(text, "v", names);
      text.append(
          "%sum = arith.addi %a, "
              + names.get(names.size() - 1)
              + " : i64\nscf.yield %sum : i64\n}\n");
    }
    text.append("scf.yield %r" + bodies.size() + " : i64\n}\nreturn %all : i64\n}\n");
    long expected = 7;
    for (int round = 0; round < 3; round++) {
      for (Arithmetic body : bodies) {
        for (int i = 0; i < 3; i++) {
          expected += body.run(i, expected)[1];
        }
      }
    }
    LongBinaryOperator f = compile(text.toString()).as(LongBinaryOperator.class, "f");
    assertThat(f.applyAsLong(7, 3)).isEqualTo(expected);
    assertThat(f.applyAsLong(7, 0)).isEqualTo(7);
  }

  /** Blocks jump at random, so the graph is irreducible, until their fuel is gone. */
  @Test
  void largeGraphsOfBlocksRun() {
    for (int count : new int[] {5, 40, 2000}) {
      Random random = new Random(count);
      List<Arithmetic> blocks =
          Stream.generate(() -> new Arithmetic(random, 2, 2 + random.nextInt(6), 5))
              .limit(count)
              .toList();
      int[] jumps =
          IntStream.range(0, count)
              .map(
                  k ->
                      random.nextBoolean()
                          ? random.nextInt(count)
                          : Math.max(0, k - random.nextInt(4)))
              .toArray();
      StringBuilder text =
          new StringBuilder(
              "func.func @f(%start: i64, %fuel: i64) -> i64 {\n%c0 = arith.constant 0 : i64\n%c1 = arith.constant 1 : i64\n");
      text.append("cf.switch %start : i64, [default: ^done(%c0 : i64)");
      for (int k = 0; k < count; k++) {
        text.append(", " + k + ": ^b" + k + "(%start, %fuel, %fuel : i64, i64, i64)");
      }
      text.append("]\n^done(%result: i64):\nreturn %result : i64\n");
      for (int k = 0; k < count; k++) {
        text.append("^b#(%x#: i64, %y#: i64, %fuel#: i64):\n".replace("#", "" + k));
        List<String> names = new ArrayList<>(List.of("%x" + k, "%y" + k));
        blocks.get(k).write(text, "v" + k, names);
        text.append(
            """
            %a# = arith.addi FIRST, %fuel# : i64
            %less# = arith.subi %fuel#, %c1 : i64
            %empty# = arith.cmpi eq, %less#, %c0 : i64
            cf.cond_br %empty#, ^done(%a# : i64), ^on#
            ^on#:
            %odd# = arith.trunci %a# : i64 to i1
            cf.cond_br %odd#, ^bFAR(%a#, LAST, %less# : i64, i64, i64), ^bNEXT(%y#, %x#, %less# : i64, i64, i64)
            """
                .replace("#", "" + k)
                .replace("FIRST", names.get(names.size() - 2))
                .replace("LAST", names.get(names.size() - 1))
                .replace("FAR", "" + jumps[k])
                .replace("NEXT", "" + (k + 1) % count));
      }
      LongBinaryOperator f = compile(text + "}").as(LongBinaryOperator.class, "f");
      for (int start = 0; start < count; start += 1 + count / 20) {
        assertThat(f.applyAsLong(start, 5000)).isEqualTo(walk(blocks, jumps, start, 5000));
      }
      assertThat(f.applyAsLong(count, 5000)).isZero();
    }
  }

  private static long walk(List<Arithmetic> blocks, int[] jumps, int start, long allFuel) {
    long[] state = {start, allFuel};
    int at = start;
    for (long fuel = allFuel; ; fuel--) {
      long[] next = blocks.get(at).run(state);
      next[0] += fuel;
      if (fuel == 1) {
        return next[0];
      }
      boolean odd = (next[0] & 1) != 0;
      state = odd ? next : new long[] {state[1], state[0]};
      at = odd ? jumps[at] : (at + 1) % blocks.size();
    }
  }

  @Test
  void functionsTakeAndReturnAnyNumberOfValues() throws Throwable {
    int count = 1500;
    List<String> kinds = List.of("i64", "f64", "i8", "f32", "i128");
    String types = join(count, i -> kinds.get(i % 5));
    StringBuilder text = new StringBuilder();
    text.append(
        "func.func @rotate("
            + join(count, i -> "%p" + i + ": " + kinds.get(i % 5))
            + ") -> ("
            + types
            + ") {\n");
    text.append("return " + join(count, i -> "%p" + (i + 5) % count) + " : " + types + "\n}\n");
    text.append("func.func @main() -> (" + types + ") {\n");
    for (int i = 0; i < count; i++) {
      text.append(
          "%c"
              + i
              + " = arith.constant "
              + i % 101
              + (kinds.get(i % 5).startsWith("f") ? ".0" : "")
              + " : "
              + kinds.get(i % 5)
              + "\n");
    }
    text.append(
        "%r:"
            + count
            + " = call @rotate("
            + join(count, i -> "%c" + i)
            + ") : ("
            + types
            + ") -> ("
            + types
            + ")\n");
    text.append("return " + join(count, i -> "%r#" + i) + " : " + types + "\n}\n");
    JvmProgram program = compile(text.toString());
    Object[] results = (Object[]) program.handle("main").invoke();
    assertThat(Arrays.stream(results).map(value -> ((Number) value).intValue()))
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> (i + 5) % count % 101).toList());
    assertThatThrownBy(() -> program.handle("rotate"))
        .hasMessageContaining("it has more parameters than a Java method can");
  }

  private static String join(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
  }

  @Test
  void manyFunctionsAndConstantsOverflowNoPool() {
    int count = 14_000;
    StringBuilder text = new StringBuilder();
    StringBuilder calls = new StringBuilder("func.func @main(%s0: i64) -> i64 {\n");
    for (int i = 0; i < count; i++) {
      text.append(
          "func.func @f"
              + i
              + "(%x: i64) -> i64 {\n%k = arith.constant "
              + i
              + " : i64\n%y = arith.addi %x, %k : i64\nreturn %y : i64\n}\n");
      calls.append("%s" + (i + 1) + " = call @f" + i + "(%s" + i + ") : (i64) -> i64\n");
    }
    text.append(calls).append("return %s" + count + " : i64\n}\n");
    assertThat(compile(text.toString()).as(LongUnaryOperator.class, "main").applyAsLong(0))
        .isEqualTo((long) count * (count - 1) / 2);
  }

  @Test
  void aLargeGlobalKeepsItsData() throws Throwable {
    long[] data = new Random(3).longs(50_000).toArray();
    String type = "memref<50000xi64>";
    JvmProgram program =
        compile(
            "memref.global @g : "
                + type
                + " = dense<"
                + Arrays.toString(data)
                + ">\nfunc.func @get() -> "
                + type
                + " {\n%g = memref.get_global @g : "
                + type
                + "\nreturn %g : "
                + type
                + "\n}");
    assertThat((long[]) program.handle("get").invoke()).isEqualTo(data);
  }

  @Test
  void deepRegionsNeedNoStack() throws Exception {
    int depth = 3000;
    StringBuilder text =
        new StringBuilder(
            "func.func @f(%n: index) -> index {\n%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n");
    for (int i = 0; i < depth; i++) {
      text.append(
          "%r"
              + i
              + " = scf.for %i"
              + i
              + " = %c0 to %c1 step %c1 iter_args(%a"
              + i
              + " = %n) -> index {\n");
    }
    text.append("%r" + depth + " = arith.addi %n, %n : index\n");
    for (int i = depth; i > 0; i--) {
      text.append(
          "%s" + i + " = arith.addi %r" + i + ", %c1 : index\nscf.yield %s" + i + " : index\n}\n");
    }
    Operation module = parse(text + "return %r0 : index\n}");
    FutureTask<JvmProgram> task = new FutureTask<>(() -> Programs.CHECKED.compile(module));
    new Thread(null, task, "small stack", 200_000).start();
    assertThat(task.get().as(LongUnaryOperator.class, "f").applyAsLong(4)).isEqualTo(8 + depth);
  }
}
