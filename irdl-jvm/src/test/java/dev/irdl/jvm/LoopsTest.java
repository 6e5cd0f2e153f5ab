package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.compile;
import static dev.irdl.jvm.Programs.parse;
import static dev.irdl.jvm.Programs.placeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import java.lang.invoke.MethodHandle;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Loops do the same whether an {@code int} counts them or not. */
class LoopsTest {
  private static final long[] EDGES = {
    Long.MIN_VALUE,
    Integer.MIN_VALUE - 1L,
    Integer.MIN_VALUE,
    -3,
    -1,
    0,
    1,
    2,
    5,
    16,
    17,
    Integer.MAX_VALUE - 2,
    Integer.MAX_VALUE,
    1L << 31,
    1L << 32,
    (1L << 32) + 3,
    1L << 62,
    Long.MAX_VALUE - 1,
    Long.MAX_VALUE
  };

  interface Count {
    long count(long lower, long upper, long step, long[] cell);
  }

  @Test
  void aLoopGoesAsManyRoundsAsItsBoundsSay() {
    for (int width : new int[] {8, 32, 64, 128}) {
      for (Signedness signedness : Signedness.values()) {
        for (String step : List.of("%step", "%one")) {
          checkRounds(width, signedness, step);
        }
      }
    }
  }

  private static void checkRounds(int width, Signedness signedness, String stepName) {
    String resize = width == 64 ? "arith.bitcast" : width < 64 ? "arith.trunci" : "arith.extsi";
    Count loop =
        compile(
                """
                func.func @count(%l: i64, %u: i64, %s: i64, %cell: memref<i64>) -> i64 {
                  %lower = RESIZE %l : i64 to TYPE
                  %upper = RESIZE %u : i64 to TYPE
                  %step = RESIZE %s : i64 to TYPE
                  %one = arith.constant 1 : TYPE
                  %c0 = arith.constant 0 : i64
                  %c1 = arith.constant 1 : i64
                  %rounds = scf.for SIGN %i = %lower to %upper step STEP iter_args(%n = %c0) -> i64 : TYPE {
                    %index = arith.index_cast %i : TYPE to index
                    %last = arith.index_cast %index : index to i64
                    memref.store %last, %cell[] : memref<i64>
                    %more = arith.addi %n, %c1 : i64
                    scf.yield %more : i64
                  }
                  return %rounds : i64
                }
                """
                    .replace("RESIZE", resize)
                    .replace("TYPE", "i" + width)
                    .replace("STEP", stepName)
                    .replace("SIGN", signedness == Signedness.UNSIGNED ? "unsigned" : ""))
            .as(Count.class);
    Type type = IntegerType.of(width);
    for (long lower : EDGES) {
      for (long upper : EDGES) {
        for (long step : stepName.equals("%one") ? new long[] {1} : EDGES) {
          BigInteger from = signedness.read(Scalar.of(type, lower));
          BigInteger distance = signedness.read(Scalar.of(type, upper)).subtract(from);
          BigInteger by = signedness.read(Scalar.of(type, step));
          if (by.signum() <= 0) {
            continue;
          }
          BigInteger rounds =
              distance.add(by).subtract(BigInteger.ONE).divide(by).max(BigInteger.ZERO);
          if (rounds.bitLength() < 9) {
            long[] cell = {0};
            assertThat(loop.count(lower, upper, step, cell)).isEqualTo(rounds.longValue());
            BigInteger last = from.add(by.multiply(rounds.subtract(BigInteger.ONE)));
            assertThat(cell[0])
                .isEqualTo(rounds.signum() == 0 ? 0 : Scalar.of(type, last).longValue());
          }
        }
      }
    }
  }

  interface Fill {
    void fill(long[] data, long lower, long upper, long scale, long shift, long after);
  }

  @Test
  void aLinearIndexThrowsInTheRoundInWhichItLeavesItsRange() {
    for (boolean narrow : new boolean[] {false, true}) {
      for (int step = 1; step <= 3; step += 2) {
        for (boolean addsAfter : new boolean[] {false, true}) {
          checkAccesses(narrow, step, addsAfter);
        }
      }
    }
  }

  private static void checkAccesses(boolean narrow, int step, boolean addsAfter) {
    Fill loop =
        compile(
                """
                func.func @fill(%data: memref<?xindex>, %lower: index, %upper: index, %s: index, %t: index, %after: index) {
                  %step = arith.constant STEP : index
                  scf.for %i = %lower to %upper step %step {
                    %j = arith.index_cast %i : index to TYPE
                    %scale = arith.index_cast %s : index to TYPE
                    %shift = arith.index_cast %t : index to TYPE
                    %product = arith.muli %j, %scale : TYPE
                    %difference = arith.subi %product, %shift : TYPE
                    %wide = arith.index_cast %difference : TYPE to index
                    %sum = arith.addi %wide, %after : index
                    memref.store %i, %data[INDEX] : memref<?xindex>
                  }
                  return
                }
                """
                    .replace("TYPE", narrow ? "i32" : "i64")
                    .replace("STEP", Integer.toString(step))
                    .replace("INDEX", addsAfter ? "%sum" : "%wide"))
            .as(Fill.class);
    Fill reference =
        (data, lower, upper, scale, shift, after) -> {
          for (long i = lower; i < upper; i += step) {
            long wide = narrow ? (int) (i * scale - shift) : i * scale - shift;
            data[(int) Objects.checkIndex(addsAfter ? wide + after : wide, data.length)] = i;
          }
        };
    Random random = new Random(1);
    for (int trial = 0; trial < 3000; trial++) {
      long lower = pick(random) / 2;
      long upper = lower + random.nextInt(8);
      long scale = pick(random);
      long after = pick(random);
      long shift =
          random.nextBoolean()
              ? pick(random)
              : lower * scale + (addsAfter ? after : 0) - random.nextInt(17);
      assertThat(outcome(loop, lower, upper, scale, shift, after))
          .isEqualTo(outcome(reference, lower, upper, scale, shift, after));
    }
  }

  private static long pick(Random random) {
    return random.nextBoolean() ? random.nextInt(7) - 2 : EDGES[random.nextInt(EDGES.length)];
  }

  private static String outcome(
      Fill loop, long lower, long upper, long scale, long shift, long after) {
    long[] data = new long[16];
    Throwable thrown = catchThrowable(() -> loop.fill(data, lower, upper, scale, shift, after));
    return Arrays.toString(data)
        + (thrown instanceof IndexOutOfBoundsException ? "out of bounds" : thrown);
  }

  @Test
  void anInterruptStopsEachKindOfEndlessProgram() throws Exception {
    JvmProgram program =
        Programs.CHECKED
            .interruptible()
            .bindingLambda("interrupt", Runnable.class, () -> Thread.currentThread().interrupt())
            .compile(
                parse(
                    """
                    func.func private @interrupt()
                    func.func @branches() {
                      call @interrupt() : () -> ()
                      cf.br ^again
                    ^again:
                      cf.br ^again
                    }
                    func.func @while() {
                      %yes = arith.constant true
                      func.call @interrupt() : () -> ()
                      scf.while : () -> () { scf.condition(%yes) } do { scf.yield }
                      return
                    }
                    func.func @counts() {
                      %cell = memref.alloc() : memref<index>
                      scf.forall (%i) in (2000000000) {
                        func.call @interrupt() : () -> ()
                        memref.store %i, %cell[] : memref<index>
                      }
                      return
                    }
                    func.func @recurses() {
                      call @interrupt() : () -> ()
                      call @recurses() : () -> ()
                      return
                    }
                    """));
    for (String name : List.of("branches", "while", "counts", "recurses")) {
      Throwable thrown = catchThrowable(program.as(Runnable.class, name)::run);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(thrown).isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void atomicsLoseNoUpdateBetweenThreads() {
    interface Counter {
      void add(double[] cell);
    }
    Counter counter =
        compile(
                """
                func.func @add(%cell: memref<f64>) {
                  %one = arith.constant 1.0 : f64
                  scf.forall (%i) in (100000) {
                    %old = memref.atomic_rmw addf %one, %cell[] : (f64, memref<f64>) -> f64
                  }
                  return
                }
                """)
            .as(Counter.class);
    double[] cell = {0};
    IntStream.range(0, 8).parallel().forEach(unused -> counter.add(cell));
    assertThat(cell).containsExactly(800_000);
  }

  /** The body of the outer loop becomes a method, which must hand back all that it changes. */
  @Test
  void aNestCarriesItsValuesAndKeepsItsLines() throws Throwable {
    MethodHandle nest =
        compile(
                """
                func.func @nest(%n: index, %data: memref<?xf64>) -> (f64, index, memref<?xf64>) {
                  %c0 = arith.constant 0 : index
                  %c1 = arith.constant 1 : index
                  %zero = arith.constant 0.0 : f64
                  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %zero, %b = %c0, %m = %data) -> (f64, index, memref<?xf64>) {
                    %fresh = memref.alloc(%n) : memref<?xf64>
                    %s:2 = scf.for %j = %c0 to %n step %c1 iter_args(%x = %a, %y = %b) -> (f64, index) {
                      %v = memref.load %m[%j] : memref<?xf64>
                      %x2 = arith.addf %x, %v : f64
                      memref.store %x2, %fresh[%j] : memref<?xf64>
                      %y2 = arith.addi %y, %i : index
                      scf.yield %x2, %y2 : f64, index
                    }
                    scf.yield %s#0, %s#1, %fresh : f64, index, memref<?xf64>
                  }
                  return %r#0, %r#1, %r#2 : f64, index, memref<?xf64>
                }
                """)
            .handle("nest");
    assertThat((Object[]) nest.invoke(2, new double[] {1, 2}))
        .containsExactly(7.0, 2L, new double[] {4, 7});
    Throwable thrown = catchThrowable(() -> nest.invoke(3, new double[2]));
    assertThat(placeOf(thrown)).isEqualTo("test.mlir:8");
    assertThat(thrown.getStackTrace())
        .extracting(StackTraceElement::getMethodName)
        .contains("nest$round");
  }
}
