package example.low;

import static example.low.Programs.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5 | -1 | i8 | i1 | arith.constant true
          0 | 4 | i8 | i1 | low.divides
          3 | -1 | i100 | i1 | arith.constant true
          dense<2> | dense<3> | vector<[4]xi8> | vector<[4]xi1> | dense<false> : vector<[4]xi1>
          dense<2> | dense<[3, 4]> | tensor<2xi70> | tensor<2xi1> | dense<[false, true]>
          dense<2> | sparse<[[1]], [3]> | tensor<2xi8> | tensor<2xi1> | dense<[true, false]>
          dense<[2, 0]> | dense<4> | tensor<2xi8> | tensor<2xi1> | low.divides
          """)
  void oneOperationFoldsEveryKindOfConstant(
      String lhs, String rhs, String type, String result, String expected) {
    String text =
        """
        func.func @f() -> RESULT {
          %a = arith.constant LHS : TYPE
          %b = arith.constant RHS : TYPE
          %0 = low.divides %a, %b : TYPE
          return %0 : RESULT
        }
        """;
    assertThat(
            after(
                "canonicalize",
                text.replace("LHS", lhs)
                    .replace("RHS", rhs)
                    .replace("TYPE", type)
                    .replace("RESULT", result)))
        .contains(expected);
  }

  @Test
  void aSplatOperandIsMatched() {
    String text =
        """
        func.func @f(%b: vector<2xi8>) -> vector<2xi1> {
          %one = arith.constant dense<1> : vector<2xi8>
          %0 = low.divides %one, %b : vector<2xi8>
          return %0 : vector<2xi1>
        }
        """;
    assertThat(after("canonicalize", text)).contains("dense<true>").doesNotContain("low.divides");
  }

  @Test
  void aSplatNeedsAStaticShapeAndAnElementOfItsType() {
    assertThat(Elementwise.splat(VectorType.of(List.of(2L), Types.F32), 3))
        .hasToString("dense<3.000000e+00> : vector<2xf32>");
    assertThat(Elementwise.splat(RankedTensorType.of(List.of(ShapedType.DYNAMIC), Types.I8), 3))
        .isNull();
    assertThatThrownBy(() -> Elementwise.splat(Types.I8, Scalar.of(true)))
        .hasMessage("expected an element of the type i8, but found true");
  }

  @Test
  void scalarsWrapAroundAndHaveTwoReadings() {
    Scalar high = Scalar.of(Types.I8, 100).plus(Scalar.of(Types.I8, 100));
    assertThat(high).isEqualTo(Scalar.of(Types.I8, -56));
    assertThat(Signedness.UNSIGNED.read(high)).isEqualTo(BigInteger.valueOf(200));
    assertThat(Signedness.UNSIGNED.shiftRight(high, 3)).hasToString("25 : i8");
    assertThat(Signedness.SIGNED.shiftRight(high, 3)).hasToString("-7 : i8");
    assertThat(Signedness.UNSIGNED.resize(high, Types.I32)).hasToString("200 : i32");
  }

  @Test
  void scalarsRefuseWhatHasNoMeaning() {
    Scalar one = Scalar.of(Types.I8, 1);
    Scalar real = Scalar.of(Types.F32, 0);
    assertThatThrownBy(() -> one.plus(Scalar.of(true))).hasMessageContaining("of one type");
    assertThatThrownBy(() -> real.plus(real)).hasMessageContaining("expected integers");
    assertThatThrownBy(() -> one.shiftLeft(64)).hasMessage("cannot shift 1 : i8 by 64");
    assertThatThrownBy(() -> Scalar.of(Types.F64, real.floatValue()))
        .hasMessageContaining("is not of the type f64");
  }

  @Test
  void typesKeepTheirShapeWithOtherElements() {
    Type bytes = RankedTensorType.of(List.of(ShapedType.DYNAMIC), Types.I8);
    assertThat(ShapedType.sameShape(bytes, Types.F32)).hasToString("tensor<?xf32>");
    assertThat(ShapedType.sameShape(Types.I8, Types.F32)).isEqualTo(Types.F32);
    assertThat(ShapedType.haveCompatibleShapes(bytes, RankedTensorType.of(List.of(4L), Types.F32)))
        .isTrue();
    assertThat(ShapedType.haveCompatibleShapes(bytes, VectorType.of(List.of(4L), Types.I8)))
        .isFalse();
    assertThat(ShapedType.haveCompatibleShapes(bytes, Types.I8)).isFalse();
  }
}
