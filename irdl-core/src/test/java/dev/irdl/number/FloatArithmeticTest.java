package dev.irdl.number;

import static dev.irdl.number.FloatFormat.F32;
import static dev.irdl.number.FloatFormat.F64;
import static dev.irdl.number.Floats.literal;
import static java.math.RoundingMode.HALF_EVEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FloatArithmeticTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          F32, 0x7F800001, ADD, 0xFFC00002, 0x7FC00001
          F32, 1.0, SUBTRACT, 0xFF800002, 0xFFC00002
          F32, 0x7F800000, SUBTRACT, 0x7F800000, 0x7FC00000
          F64, -0.0, DIVIDE, 0.0, 0x7FF8000000000000
          F16, 2048.0, ADD, 1.0, 2048.0
          F16, 2048.0, ADD, 3.0, 2052.0
          F8E4M3FN, -448.0, MULTIPLY, 2.0, 0xFF
          F8E4M3FNUZ, -1.0, MULTIPLY, 0.0, 0x0
          F4E2M1FN, 6.0, ADD, 6.0, 6.0
          F4E2M1FN, -1.0, DIVIDE, 0.0, -6.0
          F8E8M0FNU, 1.0, SUBTRACT, 2.0, 0xFF
          F80, 1.0, DIVIDE, 3.0, 0x3FFDAAAAAAAAAAAAAAAB
          F80, 1.0, REMAINDER, 0.0, 0x7FFFC000000000000000
          F80, -4.0, REMAINDER, 2.0, -0.0
          F80, 2.5, REMAINDER, 0x7FFF8000000000000000, 2.5
          F128, -1.0, ADD, 1.0, 0.0
          F128, -0.0, SUBTRACT, 0.0, -0.0
          F128, 0x3, MULTIPLY, 0.5, 0x2
          F128, -1.0e4000, MULTIPLY, 1.0e4000, 0xFFFF0000000000000000000000000000
          """)
  void computes(
      FloatFormat format, String left, FloatArithmetic operation, String right, String result) {
    assertThat(operation.apply(literal(format, left), literal(format, right)))
        .isEqualTo(literal(format, result));
  }

  /** An f128 is precise enough that rounding its results again gives those of the format. */
  @ParameterizedTest
  @EnumSource(names = {"F6E3M2FN", "F8E5M2", "F8E4M3FN", "F8E5M2FNUZ", "F16", "F32", "F64"})
  void hardwareAndSoftwareAgree(FloatFormat format) {
    List<FloatValue> values = Floats.sample(format, 30).stream().filter(v -> !v.isNaN()).toList();
    for (FloatValue a : values) {
      for (FloatValue b : values) {
        FloatValue x = a.convert(FloatFormat.F128, HALF_EVEN);
        FloatValue y = b.convert(FloatFormat.F128, HALF_EVEN);
        assertThat(x.add(y).convert(format, HALF_EVEN)).isEqualTo(a.add(b));
        assertThat(x.subtract(y).convert(format, HALF_EVEN)).isEqualTo(a.subtract(b));
        assertThat(x.multiply(y).convert(format, HALF_EVEN)).isEqualTo(a.multiply(b));
        assertThat(x.divide(y).convert(format, HALF_EVEN)).isEqualTo(a.divide(b));
        assertThat(x.remainder(y).convert(format, HALF_EVEN)).isEqualTo(a.remainder(b));
        assertThat(x.compare(y)).isEqualTo(a.compare(b));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # left, right, order, minimum, maximum, minNum, maxNum
          1.0, 2.0, LESS, 1.0, 2.0, 1.0, 2.0
          0x7C00, 2.0, GREATER, 2.0, 0x7C00, 2.0, 0x7C00
          0.0, -0.0, EQUAL, -0.0, 0.0, -0.0, 0.0
          -0.0, 0.0, EQUAL, -0.0, 0.0, -0.0, 0.0
          0x7E00, 1.0, UNORDERED, 0x7E00, 0x7E00, 1.0, 1.0
          0x7C01, 1.0, UNORDERED, 0x7E01, 0x7E01, 0x7E01, 0x7E01
          1.0, 0x7C01, UNORDERED, 0x7E01, 0x7E01, 1.0, 1.0
          """)
  void orders(
      String left,
      String right,
      FloatValue.Order order,
      String minimum,
      String maximum,
      String minNum,
      String maxNum) {
    FloatValue a = half(left);
    FloatValue b = half(right);
    assertThat(a.compare(b)).isEqualTo(order);
    assertThat(List.of(a.minimum(b), a.maximum(b), a.minNum(b), a.maxNum(b)))
        .containsExactly(half(minimum), half(maximum), half(minNum), half(maxNum));
  }

  @ParameterizedTest
  @CsvSource({
    "F32, 0x7F800001, 0xFF800001",
    "F80, 0.0, -0.0",
    "F8E5M2FNUZ, 0x0, 0x0",
    "F8E5M2FNUZ, 0x80, 0x80",
    "F8E8M0FNU, 1.0, 0xFF"
  })
  void negates(FloatFormat format, String value, String result) {
    assertThat(literal(format, value).negate()).isEqualTo(literal(format, result));
  }

  @Test
  void refusesMixedFormats() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FloatValue.of(F32, 1).add(FloatValue.of(F64, 1)))
        .withMessage("cannot combine f32 with f64");
  }

  private static FloatValue half(String text) {
    return literal(FloatFormat.F16, text);
  }
}
