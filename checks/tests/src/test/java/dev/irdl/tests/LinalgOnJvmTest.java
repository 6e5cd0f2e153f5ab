package dev.irdl.tests;

import static dev.irdl.attribute.Types.F64;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.jvm.JvmProgram;
import dev.irdl.linalg.BodyScope;
import dev.irdl.linalg.Linalg;
import dev.irdl.memref.MemRef;
import dev.irdl.passes.pipeline.PassManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Kernels that are built through linalg's facade. Each is also written to {@code target/programs},
 * with a {@code main} that gives a weighted sum of the output, so that MLIR's runner can be asked
 * for the same.
 */
class LinalgOnJvmTest {
  /** Adds to its last array. */
  public interface Kernel {
    void kernel(double[] a, double[] b, double[] out);
  }

  private final IrBuilder b = new IrBuilder();

  @Test
  void aMatrixProduct() throws IOException {
    double[] x = data(3 * 5);
    double[] y = data(5 * 4);
    double[] out = data(3 * 4);
    for (int m = 0; m < 3; m++) {
      for (int n = 0; n < 4; n++) {
        for (int k = 0; k < 5; k++) {
          out[m * 4 + n] += x[m * 5 + k] * y[k * 4 + n];
        }
      }
    }
    check(
        "matmul",
        List.of(buffer(3, 5), buffer(5, 4), buffer(3, 4)),
        out,
        (inputs, output) -> Linalg.matmul(b, inputs, output));
  }

  @Test
  void aConvolutionWithStridesAndDilations() throws IOException {
    double[] image = data(7 * 8 * 2);
    double[] kernel = data(3 * 2 * 2 * 4);
    double[] out = data(3 * 5 * 4);
    for (int i = 0; i < out.length; i++) {
      int h = i / 20;
      int w = i / 4 % 5;
      for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 2; x++) {
          for (int c = 0; c < 2; c++) {
            out[i] +=
                image[((h * 2 + y) * 8 + w + x * 3) * 2 + c]
                    * kernel[((y * 2 + x) * 2 + c) * 4 + i % 4];
          }
        }
      }
    }
    check(
        "convolution",
        List.of(buffer(1, 7, 8, 2), buffer(3, 2, 2, 4), buffer(1, 3, 5, 4)),
        out,
        (inputs, output) ->
            Linalg.conv2dNhwcHwcfBuilder(inputs, List.of(output))
                .strides(List.of(2L, 1L))
                .dilations(List.of(1L, 3L))
                .insert(b));
  }

  private static MemRefType buffer(long... shape) {
    return Builtin.memRefType(Arrays.stream(shape).boxed().toList(), F64);
  }

  /** Small whole numbers, whose sums are exact. */
  private static double[] data(long size) {
    return IntStream.range(0, (int) size).mapToDouble(i -> i * i % 11).toArray();
  }

  private void check(
      String name, List<MemRefType> types, double[] expected, BiConsumer<List<Value>, Value> body)
      throws IOException {
    ModuleScope scope = Builtin.beginModule(b);
    FuncOp kernel =
        Func.define(
            b,
            "kernel",
            f ->
                body.accept(
                    List.of(f.parameter("a", types.get(0)), f.parameter("b", types.get(1))),
                    f.parameter("out", types.get(2))));
    Func.define(
        b,
        "main",
        f -> {
          List<Value> arrays = types.stream().map(this::filled).toList();
          Func.call(b, kernel, arrays);
          f.returns(weightedSum(arrays.get(2)));
        });
    scope.end();
    Operation module = scope.op();
    assertThatOp(module).isValid();
    long sum = IntStream.range(0, expected.length).mapToLong(i -> i * (long) expected[i]).sum();
    Files.writeString(
        Files.createDirectories(Path.of("target/programs")).resolve(name + ".mlir"),
        "// result: " + sum + "\n" + module + "\n");

    // snippet: run
    PassManager.parse("convert-linalg-to-loops,lower-affine").run(module);
    JvmProgram program = JvmCompiler.standard().compile(module);
    // end snippet
    double[] out = data(expected.length);
    program
        .as(Kernel.class)
        .kernel(data(types.get(0).elementCount()), data(types.get(1).elementCount()), out);
    assertThat(out).isEqualTo(expected);
    assertThat(program.as(LongSupplier.class, "main").getAsLong()).isEqualTo(sum);
  }

  /** Returns a buffer that holds what {@link #data} gives. */
  private Value filled(MemRefType type) {
    Value array = MemRef.alloca(b, type);
    Linalg.map(
        b,
        List.of(),
        array,
        body -> {
          Value i = position(body);
          body.yield(
              Arith.sitofp(
                  b, Arith.remsi(b, Arith.muli(b, i, i), Arith.constant(b, 11, I64)), F64));
        });
    return array;
  }

  private Value weightedSum(Value array) {
    Value sum = MemRef.alloca(b, buffer());
    Linalg.fill(b, List.of(Arith.constant(b, 0, F64)), sum);
    int rank = ((MemRefType) array.getType()).rank();
    Linalg.generic(
        b,
        List.of(array),
        List.of(sum),
        List.of(AffineMap.identity(rank), AffineMap.of(rank, 0)),
        body ->
            body.yield(
                Arith.addf(
                    b,
                    body.out(0),
                    Arith.mulf(b, body.in(0), Arith.sitofp(b, position(body), F64)))));
    return Arith.fptosi(b, MemRef.load(b, sum), I64);
  }

  /** Returns the number of the current iteration. */
  private Value position(BodyScope body) {
    List<Long> sizes = body.op().loopSizes();
    Value position = Arith.constant(b, 0, I64);
    for (int loop = 0; loop < sizes.size(); loop++) {
      Value before = Arith.muli(b, position, Arith.constant(b, sizes.get(loop), I64));
      position = Arith.addi(b, before, Arith.indexCast(b, body.index(loop), I64));
    }
    return position;
  }
}
