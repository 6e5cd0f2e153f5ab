package dev.irdl.math;

import static dev.irdl.number.FloatFormat.F128;
import static dev.irdl.number.FloatFormat.F16;
import static dev.irdl.number.FloatFormat.F32;
import static dev.irdl.number.FloatFormat.F64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionsTest {
  private static FloatUnaryOp unary(String name) {
    return Ops.named(name, FloatUnaryOp.class, Types.F64, 1);
  }

  private static double evaluate(String name, double x) {
    return unary(name).evaluate(FloatValue.of(F64, x)).toDouble();
  }

  private static void assertSame(double actual, double expected) {
    // As objects, the two zeros differ and a NaN equals itself.
    assertThat((Object) actual).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/values.csv")
  void aFunctionIsAccurateToTheLastPlace(String name, double x, double expected) {
    // The JDK promises less for its hyperbolic functions.
    double units = Set.of("sinh", "cosh", "tanh").contains(name) ? 3 : 1;
    assertThat(evaluate(name, x)).isCloseTo(expected, within(units * Math.ulp(expected)));
  }

  @ParameterizedTest
  @CsvSource({
    "erf, -0.0, -0.0",
    "erf, -Infinity, -1",
    "erf, 1e300, 1",
    "erfc, 0, 1",
    "erfc, -Infinity, 2",
    "erfc, Infinity, 0",
    "erfc, 27.9, 0",
    "asinh, -0.0, -0.0",
    "asinh, -Infinity, -Infinity",
    "acosh, 1, 0",
    "acosh, 0.99, NaN",
    "acosh, -Infinity, NaN",
    "acosh, Infinity, Infinity",
    "atanh, -0.0, -0.0",
    "atanh, -1, -Infinity",
    "atanh, 1.01, NaN",
    "exp2, 1024, Infinity",
    "exp2, -1076, 0",
    "exp2, -Infinity, 0",
    "log2, -0.0, -Infinity",
    "log2, -1, NaN",
    "log2, Infinity, Infinity",
    "rsqrt, 4, 0.5",
    "rsqrt, -0.0, -Infinity",
    "sqrt, -1, NaN",
    "absf, -0.0, 0",
    "round, -2.5, -3",
    "round, 0.49999999999999994, 0",
    "roundeven, 2.5, 2",
    "trunc, -0.7, -0.0",
    "ceil, -0.7, -0.0",
    "floor, -0.7, -1"
  })
  void theEndsOfADomainAreAsInC(String name, double x, double expected) {
    assertSame(evaluate(name, x), expected);
  }

  @Test
  void powersOfTwoAreExact() {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
      double power = Math.scalb(1.0, exponent);
      assertSame(MathFunctions.exp2(exponent), power);
      assertSame(MathFunctions.log2(power), exponent);
    }
  }

  @ParameterizedTest
  @ValueSource(
      doubles = {
        -0.0,
        -0.3,
        0.49999999999999994,
        0.5,
        -1.5,
        2.5,
        0x1p52 - 0.5,
        0x1p52 + 1,
        Double.NEGATIVE_INFINITY,
        Double.NaN
      })
  void roundingADoubleAgreesWithTheOps(double x) {
    assertSame(MathFunctions.round(x), evaluate("round", x));
    assertSame(MathFunctions.trunc(x), evaluate("trunc", x));
  }

  @Test
  void everyFunctionPassesOnANaNMadeQuiet() {
    List<OpDefinition> functions =
        MathOps.dialect().ops().stream()
            .filter(op -> FloatUnaryOp.class.isInstance(OperationState.of(op).create()))
            .toList();
    assertThat(functions)
        .hasSize(30)
        .allSatisfy(
            op ->
                assertThat(
                        unary(op.name().substring("math.".length()))
                            .evaluate(FloatValue.ofBits(F32, 0x7F800001))
                            .lowBits())
                    .isEqualTo(op.name().equals("math.absf") ? 0x7F800001 : 0x7FC00001));
  }

  @Test
  void aNarrowFormatIsRoundedAndAWideOneIsNotApproximated() {
    assertThat(unary("exp").evaluate(FloatValue.of(F16, 1)).toDouble()).isEqualTo(2.71875);
    assertThat(unary("exp").evaluate(FloatValue.of(F128, 1))).isNull();
    assertThat(unary("rsqrt").evaluate(FloatValue.of(F128, 16)))
        .isEqualTo(FloatValue.of(F128, 0.25));
  }

  @ParameterizedTest
  @CsvSource({"1, NaN, 1", "-1, -Infinity, 1", "NaN, 0, 1", "-8, 0.5, NaN", "-2, 3, -8"})
  void aPowerIsAsInC(double base, double exponent, double expected) {
    FloatBinaryOp op = Ops.named("powf", FloatBinaryOp.class, Types.F64, 2);
    assertSame(
        op.evaluate(FloatValue.of(F64, base), FloatValue.of(F64, exponent)).toDouble(), expected);
  }

  @ParameterizedTest
  @CsvSource({
    "-2, -3, -0.125",
    "-0.0, -1, -Infinity",
    "NaN, 0, 1",
    "-1, 9007199254740993, -1",
    "-2, 99999999999999999999, -Infinity",
    "-2, -99999999999999999998, 0"
  })
  void aWholePowerHasItsSignForAnyExponent(double base, BigInteger exponent, double expected) {
    FPowIOp op = Ops.named("fpowi", FPowIOp.class, Types.F64, 2);
    assertSame(
        op.evaluate(FloatValue.of(F64, base), Scalar.of(IntegerType.of(128), exponent)).toDouble(),
        expected);
  }

  @ParameterizedTest
  @CsvSource({"-5, 1", "1.5, 1.5", "5, 2", "NaN, NaN"})
  void aClampKeepsWithinItsBounds(double x, double expected) {
    ClampFOp op = Ops.named("clampf", ClampFOp.class, Types.F64, 3);
    assertSame(
        op.evaluate(FloatValue.of(F64, x), FloatValue.of(F64, 1), FloatValue.of(F64, 2)).toDouble(),
        expected);
  }

  @Test
  void aFusedProductIsNotRounded() {
    FmaOp op = Ops.named("fma", FmaOp.class, Types.F64, 3);
    assertSame(
        op.evaluate(FloatValue.of(F64, 0.1), FloatValue.of(F64, 10), FloatValue.of(F64, -1))
            .toDouble(),
        0x1p-54);
  }
}
