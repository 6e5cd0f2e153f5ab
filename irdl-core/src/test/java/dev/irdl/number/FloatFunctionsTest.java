package dev.irdl.number;

import static dev.irdl.number.FloatFormat.F128;
import static dev.irdl.number.FloatFormat.F32;
import static dev.irdl.number.FloatFormat.F64;
import static dev.irdl.number.FloatFormat.F80;
import static dev.irdl.number.FloatFormat.F8E4M3FNUZ;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.RoundingMode;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloatFunctionsTest {
  private static final double[] EDGES = {
    0,
    -0.0,
    0.1,
    -0.5,
    1,
    -1,
    1.5,
    2.5,
    -10,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    0x1p52 - 0.5,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };

  private static void assertIs(FloatValue actual, double expected) {
    assertThat((Object) actual.toDouble()).isEqualTo(expected);
  }

  @Test
  void aFusedMultiplyAddAgreesWithJava() {
    for (double a : EDGES) {
      for (double b : EDGES) {
        for (double c : EDGES) {
          assertIs(
              FloatValue.of(F64, a).multiplyAdd(FloatValue.of(F64, b), FloatValue.of(F64, c)),
              Math.fma(a, b, c));
          assertIs(
              FloatValue.of(F32, a).multiplyAdd(FloatValue.of(F32, b), FloatValue.of(F32, c)),
              Math.fma((float) a, (float) b, (float) c));
        }
      }
    }
  }

  @Test
  void rootsAndWholeNumbersAgreeWithJava() {
    for (FloatFormat format : List.of(F64, F128)) {
      for (double x : EDGES) {
        FloatValue value = FloatValue.of(format, x);
        assertIs(value.squareRoot(), Math.sqrt(x));
        assertIs(value.roundToWhole(RoundingMode.FLOOR), Math.floor(x));
        assertIs(value.roundToWhole(RoundingMode.CEILING), Math.ceil(x));
        assertIs(value.roundToWhole(RoundingMode.HALF_EVEN), Math.rint(x));
      }
    }
  }

  @Test
  void aWideRootHasAllItsDigits() {
    assertThat(FloatValue.of(F80, 2).squareRoot().bits().toString(16))
        .isEqualTo("3fffb504f333f9de6484");
    assertThat(FloatValue.of(F128, 2).squareRoot().bits().toString(16))
        .isEqualTo("3fff6a09e667f3bcc908b2fb1366ea95");
  }

  @Test
  void aFormatWithOneZeroRoundsToThat() {
    assertIs(FloatValue.of(F8E4M3FNUZ, -0.25).roundToWhole(RoundingMode.DOWN), 0);
  }

  @Test
  void normalNumbersStartAtTheLeastExponent() {
    for (double x : EDGES) {
      assertThat(FloatValue.of(F64, x).isNormal())
          .isEqualTo(Double.isFinite(x) && Math.abs(x) >= Double.MIN_NORMAL);
      assertThat(FloatValue.of(F80, x).isNormal()).isEqualTo(Double.isFinite(x) && x != 0);
    }
  }
}
