package example.cmath;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CmathTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return FileTests.in(Path.of("src/test/resources/ops")).coveringOpsOf(Cmath.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> cse() {
    return FileTests.in(Path.of("src/test/resources/cse"))
        .transformedBy(PassManager.parse("cse")::run)
        .stream();
  }

  @Test
  void thePartsOfAComplexNumberAreReal() {
    assertThatThrownBy(() -> Cmath.complexType(Types.I32))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("parameter 'element'");
  }

  @Test
  void theDemoBuildsParsesAndReports() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Demo.run(new PrintStream(printed, true, UTF_8));
    assertThat(printed.toString(UTF_8))
        .containsSubsequence(
            "func.func @norm_of_square(%arg0: !cmath.complex<f32>) -> f32",
            "%0 = cmath.mul %arg0, %arg0 : !cmath.complex<f32>",
            "%2 = arith.mulf %0, %1 : f64",
            "ill-typed.mlir:2:8: error: 'cmath.mul' operand 'rhs' must be !cmath.complex<f32>");
  }
}
