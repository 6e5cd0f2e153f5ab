package dev.irdl.number;

import static dev.irdl.number.FloatFormat.F128;
import static dev.irdl.number.FloatFormat.F32;
import static dev.irdl.number.FloatFormat.F64;
import static dev.irdl.number.FloatFormat.F80;
import static dev.irdl.number.Floats.literal;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloatTextTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          F4E2M1FN, 1.0e30, 6.000000e+00
          F6E2M3FN, 0.1, 1.250000e-01
          F6E3M2FN, 1.0e30, 2.800000e+01
          F8E5M2, -1.0e400, 0xFC
          F8E4M3, 0.1, 1.015630e-01
          F8E4M3FN, -1.0e400, 0xFF
          F8E5M2FNUZ, -0.0, 0.000000e+00
          F8E4M3FNUZ, 1.0e30, 0x80
          F8E4M3B11FNUZ, 0x1, 1.220700e-04
          F8E3M4, 1.0e30, 0x70
          F8E8M0FNU, 0.0, 5.877470e-39
          F8E8M0FNU, 3.0, 4.000000e+00
          BF16, 0.1, 1.000980e-01
          F16, 0x1, 5.960460e-08
          TF32, 1.0e400, 0x3FC00
          F32, 1.e3, 1.000000e+03
          F32, 1.0e23, 9.99999977E+22
          F32, 1234567.0, 0x4996B438
          F32, 1.00000005960464477539062500001, 1.000000e+00
          F64, -0.0, -0.000000e+00
          F64, 0x1, 4.940660e-324
          F64, 1.0e23, 9.9999999999999991E+22
          F64, 0.00123456789, 0.0012345678899999999
          F64, 0.000123456789, 1.23456789E-4
          F64, 123456789.5, 123456789.5
          F64, 123456789000.0, 0x423CBE991A080000
          F64, 1.23456789e20, 1.23456789E+20
          F80, 0.1, 0.100000000000000005551
          F80, 0x1, 3.645200e-4951
          F80, 0x3FFF0000000000000001, 0x7FFF0000000000000001
          F80, 0x8000000000000001, 3.36210314311209350663E-4932
          F128, -1.5, -1.500000e+00
          F128, 1.0e23, 0x404B52D02C7E14AF6000000000000000
          F128, 1.0e-50, 1.00000000000000000761622370578234286E-50
          """)
  void readsAndPrintsAsMlirDoes(FloatFormat format, String input, String printed) {
    assertThat(literal(format, input)).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          F4E2M1FN, -1.0e400, 0xF
          F8E8M0FNU, -1.0, 0xFF
          F8E8M0FNU, -1.0e-60, 0xFF
          F80, 1.000000e-01, 0x3FFBCCCCCCCCCCCCCCCD
          F80, 1.00000000000000000011, 0x3FFF8000000000000001
          F128, 6.5e-4966, 0x1
          F128, 1.0e4933, 0x7FFF0000000000000000000000000000
          F128, 3.14159265358979323846264338327950288, 0x4000921FB54442D18469898CC51701B8
          """)
  void doesNotLoseWhatMlirLoses(FloatFormat format, String input, String bits) {
    assertThat(literal(format, input)).isEqualTo(literal(format, bits));
  }

  @ParameterizedTest
  @EnumSource
  void printedTextReadsBack(FloatFormat format) {
    for (FloatValue value : Floats.sample(format, format.isNarrow() ? 4000 : 100)) {
      assertThat(literal(format, value.toString())).isEqualTo(value);
    }
  }

  @Test
  void readsDoublesAsTheJdkDoes() {
    Random random = new Random(2);
    for (int i = 0; i < 10_000; i++) {
      String digits = new BigInteger(1 + random.nextInt(100), random).toString();
      int point = 1 + random.nextInt(digits.length());
      int exponent = random.nextInt(700) - 360;
      String text = digits.substring(0, point) + "." + digits.substring(point) + "e" + exponent;
      assertThat(literal(F64, text).toDouble()).as(text).isEqualTo(Double.parseDouble(text));
    }
  }

  @Test
  void aDistantDigitBreaksATie() {
    String tie = BigDecimal.ONE.add(new BigDecimal("0.5").pow(53)) + "0".repeat(50_000);
    assertThat(literal(F64, tie).toDouble()).isEqualTo(1.0);
    assertThat(literal(F64, tie + "1").toDouble()).isEqualTo(Math.nextUp(1.0));
  }

  @ParameterizedTest
  @EnumSource(names = {"F32", "F64", "F80", "F128"})
  void readsEnormousLiterals(FloatFormat format) {
    String nines = "9".repeat(1_000_000);
    String zeros = "0".repeat(1_000_000);
    assertThat(literal(format, "1.0e" + nines).isInfinite()).isTrue();
    assertThat(literal(format, nines + ".").isInfinite()).isTrue();
    assertThat(literal(format, "1.0e-" + nines).isZero()).isTrue();
    assertThat(literal(format, "0.0e" + nines).isZero()).isTrue();
    assertThat(literal(format, "0." + nines)).hasToString("1.000000e+00");
    assertThat(literal(format, "0." + zeros + "5e1000001")).hasToString("5.000000e+00");
    assertThat(literal(format, "5" + zeros + ".e-1000000")).hasToString("5.000000e+00");
  }

  @Test
  void worksInTheMiddleOfABuffer() {
    byte[] text = "112.59".getBytes(US_ASCII);
    long bits = F32.parseBits(true, text, 2, 5);
    assertThat(bits).isEqualTo(0xC0200000L);

    byte[] out = "x".repeat(2 + FloatFormat.MAX_TEXT_LENGTH).getBytes(US_ASCII);
    int end = F32.printBits(bits, out, 2);
    assertThat(new String(out, 0, end, US_ASCII)).isEqualTo("xx-2.500000e+00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1", ".5", "1e5", "1.e", "1.e+", "1.5x", "1.2.3", "1.0e5x"})
  void rejectsOtherText(String text) {
    assertThatThrownBy(() -> literal(F64, text))
        .isInstanceOf(NumberFormatException.class)
        .hasMessage("'" + text + "' is not a decimal float literal");
  }

  @Test
  void refusesToHoldWideBitsInALong() {
    byte[] text = "1.0".getBytes(US_ASCII);
    assertThatIllegalArgumentException().isThrownBy(() -> F80.parseBits(false, text, 0, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> F128.printBits(0, text, 0));
  }
}
