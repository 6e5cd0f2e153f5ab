package dev.irdl.number;

import static dev.irdl.number.FloatFormat.F128;
import static dev.irdl.number.FloatFormat.F32;
import static dev.irdl.number.FloatFormat.F64;
import static dev.irdl.number.FloatFormat.F80;
import static dev.irdl.number.Floats.literal;
import static java.math.RoundingMode.CEILING;
import static java.math.RoundingMode.DOWN;
import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_EVEN;
import static java.math.RoundingMode.HALF_UP;
import static java.math.RoundingMode.UNNECESSARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FloatConversionTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          F64, 0.5, F4E2M1FN, HALF_EVEN, 0.5, true
          F64, 0.1, F32, DOWN, 0x3DCCCCCC, false
          F64, 1.0e9, F16, DOWN, 65504.0, false
          F64, -1.0e9, F16, CEILING, -65504.0, false
          F64, -1.0e9, F16, FLOOR, 0xFC00, false
          F64, 464.0, F8E4M3FN, HALF_EVEN, 448.0, false
          F64, 464.0, F8E4M3FN, HALF_UP, 0x7F, false
          F64, 500.0, F8E4M3FN, DOWN, 448.0, false
          F64, -0.0, F8E4M3FNUZ, HALF_EVEN, 0x0, false
          F64, 0.0, F8E8M0FNU, HALF_EVEN, 0x0, false
          F64, -1.0e-60, F8E8M0FNU, DOWN, 0xFF, false
          F64, -2.0, F8E8M0FNU, HALF_EVEN, 0xFF, false
          F16, 0x7C00, F4E2M1FN, HALF_EVEN, 6.0, false
          F16, 0x7E00, F4E2M1FN, HALF_EVEN, 0.0, false
          F16, 0xFE01, F32, HALF_EVEN, 0xFFC02000, true
          F16, 0x7C01, F32, HALF_EVEN, 0x7FC02000, false
          F32, 0x7FC00001, F16, HALF_EVEN, 0x7E00, false
          F32, 0xFF800000, F80, DOWN, 0xFFFF8000000000000000, true
          F8E8M0FNU, 0xFF, F16, HALF_EVEN, 0x7E00, true
          F128, 0x1, F80, CEILING, 0x1, false
          F128, 0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF, F80, DOWN, 0x7FFEFFFFFFFFFFFFFFFF, false
          F128, 0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF, F80, HALF_UP, 0x7FFF8000000000000000, false
          """)
  void converts(
      FloatFormat source,
      String input,
      FloatFormat target,
      RoundingMode mode,
      String result,
      boolean exact) {
    FloatValue value = literal(source, input);
    assertThat(value.convert(target, mode)).isEqualTo(literal(target, result));
    assertThat(value.isExactIn(target)).isEqualTo(exact);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"F8E8M0FNU", "F64", "F80", "F128"})
  void eachModePicksItsNeighbour(FloatFormat format) {
    for (FloatValue inner : Floats.sample(format, 256)) {
      FloatValue outer = FloatValue.ofBits(format, inner.lowBits() + 1);
      if (!inner.isFinite() || !outer.isFinite() || inner.isNegative() != outer.isNegative()) {
        continue;
      }
      FloatValue tie = FloatValue.of(F64, (inner.toDouble() + outer.toDouble()) / 2);
      FloatValue even = inner.lowBits() % 2 == 0 ? inner : outer;
      assertThat(FloatValue.of(format, tie.toDouble())).isEqualTo(even);
      assertThat(tie.convert(F128, UNNECESSARY).convert(format, HALF_EVEN)).isEqualTo(even);
      assertThat(tie.convert(format, HALF_UP)).isEqualTo(outer);
      assertThat(tie.convert(format, DOWN)).isEqualTo(inner);
      assertThat(tie.convert(format, FLOOR)).isEqualTo(inner.minimum(outer));
      assertThat(tie.convert(format, CEILING)).isEqualTo(inner.maximum(outer));
      assertThat(FloatValue.ofBits(F64, tie.lowBits() - 1).convert(format, HALF_UP))
          .isEqualTo(inner);
      assertThat(FloatValue.ofBits(F64, tie.lowBits() + 1).convert(format, HALF_EVEN))
          .isEqualTo(outer);
    }
  }

  @Test
  void refusesToRoundWhenToldNotTo() {
    assertThatThrownBy(() -> FloatValue.of(F64, 0.1).convert(F32, UNNECESSARY))
        .isInstanceOf(ArithmeticException.class)
        .hasMessage("1.000000e-01 has no exact value in f32");
  }

  @Test
  void roundsIntegersAsTheJdkDoes() {
    Random random = new Random(3);
    for (int i = 0; i < 2000; i++) {
      BigInteger size = new BigInteger(random.nextInt(140), random);
      BigInteger integer = random.nextBoolean() ? size : size.negate();
      assertThat(FloatValue.ofInteger(F32, integer).toDouble()).isEqualTo(integer.floatValue());
      assertThat(FloatValue.ofInteger(F64, integer).toDouble()).isEqualTo(integer.doubleValue());
    }
  }

  @Test
  void truncatesToIntegers() {
    assertThat(literal(F32, "-2.75").toBigInteger()).contains(BigInteger.valueOf(-2));
    assertThat(literal(F80, "18446744073709551615.0").toBigInteger())
        .contains(new BigInteger("18446744073709551615"));
    assertThat(FloatValue.of(F128, Double.NaN).toBigInteger()).isEmpty();
    assertThat(FloatValue.of(F64, Double.NEGATIVE_INFINITY).toBigInteger()).isEmpty();
  }

  @Test
  void valuesAreEqualByFormatAndBits() {
    FloatValue nan = FloatValue.ofBits(F32, 0xFFFFFFFFL);
    assertThat(FloatValue.ofBits(F32, -1)).isEqualTo(nan).hasSameHashCodeAs(nan);
    assertThat(FloatValue.of(F32, 0.0))
        .isNotEqualTo(FloatValue.of(F32, -0.0))
        .isNotEqualTo(FloatValue.of(F64, 0.0));
  }
}
