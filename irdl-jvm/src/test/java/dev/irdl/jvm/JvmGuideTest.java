package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Operation;
import dev.irdl.jvm.sat.SaturatingAddOp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/jvm.md. */
class JvmGuideTest {
  // snippet: kernel
  interface Kernel {
    double norm(double[] xs);
  }

  // end snippet

  private static final String NORM =
      """
      func.func @norm(%xs: memref<?xf64>) -> f64 {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %zero = arith.constant 0.0 : f64
        %n = memref.dim %xs, %c0 : memref<?xf64>
        %squares = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f64 {
          %x = memref.load %xs[%i] : memref<?xf64>
          %next = math.fma %x, %x, %sum : f64
          scf.yield %next : f64
        }
        %norm = math.sqrt %squares : f64
        return %norm : f64
      }
      """;

  @Test
  void javaCallsTheIr() {
    Operation module = parse(NORM);
    // snippet: call
    JvmProgram program = JvmCompiler.standard().compile(module);
    double length = program.as(Kernel.class).norm(new double[] {3, 4});
    // end snippet
    assertThat(length).isEqualTo(5);
  }

  @Test
  void theIrCallsJava() {
    Operation module =
        parse(
            """
            func.func private @length(!jvm.object<"java.lang.String">) -> i32
            func.func private @report(i32)
            func.func private @magnitude(i32) -> i32
            func.func @accept(%text: !jvm.object<"java.lang.String">) {
              %n = call @length(%text) : (!jvm.object<"java.lang.String">) -> i32
              %m = call @magnitude(%n) : (i32) -> i32
              call @report(%m) : (i32) -> ()
              return
            }
            """);
    List<Integer> reports = new ArrayList<>();
    // snippet: bind
    JvmCompiler compiler =
        JvmCompiler.standard()
            .binding("magnitude", Math.class, "abs")
            .binding("length", String.class, "length")
            .bindingLambda("report", IntConsumer.class, reports::add);
    // end snippet
    interface Reader {
      void accept(String text);
    }
    compiler.compile(module).as(Reader.class).accept("four");
    assertThat(reports).containsExactly(4);
  }

  static final class Saturating {
    private Saturating() {}

    static int add(int lhs, int rhs) {
      return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) lhs + rhs));
    }
  }

  @Test
  void anOpRunsBeforeItHasALowering() {
    Operation module =
        parse("func.func @sum(%a: i32, %b: i32) -> i32 {\n%c = sat.add %a, %b\nreturn %c : i32\n}");
    // snippet: running
    IntBinaryOperator sum =
        JvmCompiler.standard()
            .running(SaturatingAddOp.class, Saturating.class, "add")
            .compile(module)
            .as(IntBinaryOperator.class, "sum");
    // end snippet
    assertThat(sum.applyAsInt(Integer.MAX_VALUE, 5)).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void aProgramBecomesAJar(@TempDir Path folder) throws IOException {
    Operation module = parse(NORM);
    // snippet: jar
    JvmCompiler.standard().writeJar(module, "com.example.Kernels", folder.resolve("kernels.jar"));
    // end snippet
    try (JarFile jar = new JarFile(folder.resolve("kernels.jar").toFile())) {
      assertThat(jar.getEntry("com/example/Kernels.class")).isNotNull();
    }
  }
}
