package dev.irdl.arith;

import static dev.irdl.attribute.Types.F16;
import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.attribute.Types.INDEX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FloatAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.VectorType;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrPrinter;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArithBuildersTest {
  private final Block block = new Block();
  private final IrBuilder b = IrBuilder.atEnd(block);

  @Test
  void constantsTakeJavaNumbers() {
    assertThat(
            Stream.of(
                    Arith.constant(b, 255, I8),
                    Arith.constant(b, -3, INDEX),
                    Arith.constant(b, true),
                    Arith.constant(b, 3, F32),
                    Arith.constant(b, 0.1, F16),
                    Arith.constant(b, 7, VectorType.of(I32, 4)),
                    Arith.constant(b, 0.5, RankedTensorType.of(F32, 2, 2)))
                .map(value -> ConstantLike.valueOf(value).toString()))
        .containsExactly(
            "-1 : i8",
            "-3 : index",
            "true",
            "3.000000e+00 : f32",
            "9.997550e-02 : f16",
            "dense<7> : vector<4xi32>",
            "dense<5.000000e-01> : tensor<2x2xf32>");
  }

  @Test
  void aLongIsRoundedOnlyOnce() {
    long justAboveHalfway = (1L << 60) + (1L << 36) + 1;
    assertThat(ConstantLike.valueOf(Arith.constant(b, justAboveHalfway, F32)))
        .isEqualTo(FloatAttr.of(0x1.000002p60, F32));
  }

  @Test
  void aNumberThatItsTypeCannotHoldIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Arith.constant(b, 256, I8))
        .withMessageContaining("out of range for i8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Arith.constant(b, 0.5, I32))
        .withMessage("the float 0.5 needs a float type, not i32");
    assertThat(block.getLast()).isNull();
  }

  @Test
  void resultTypesAreInferred() {
    Value x = Arith.constant(b, 1, VectorType.of(I32, 4));
    Value less = Arith.cmpi(b, CmpIPredicate.SLT, x, x);

    assertThat(less.getType()).isEqualTo(VectorType.of(I1, 4));
    assertThat(Arith.select(b, less, x, x).getType()).isEqualTo(x.getType());
    assertThat(Arith.adduiExtended(b, x, x).getResultTypes())
        .containsExactly(x.getType(), less.getType());
  }

  @Test
  void optionalMembersHaveSetters() {
    Value i = Arith.constant(b, 1, I32);
    Value f = Arith.constant(b, 1, F32);

    assertThat(Arith.addiBuilder(i, i).build().overflowFlags()).isEmpty();
    assertThat(Arith.addiBuilder(i, i).overflowFlags(OverflowFlag.NUW).insert(b).toString())
        .contains("overflow<nuw>");
    assertThat(Arith.divsiBuilder(i, i).exact(true).insert(b).toString()).contains(" exact ");
    assertThat(Arith.mulfBuilder(f, f).fastmath(FastMathFlag.values()).insert(b).toString())
        .contains("fastmath<fast>");
    assertThat(Arith.scalingTruncfBuilder(f, f, F16).rounding(Rounding.UPWARD).insert(b).toString())
        .contains("upward : f32, f32 to f16");
  }

  @Test
  void operandsOfTwoTypesAreRefused() {
    Value narrow = Arith.constant(b, 1, I8);
    Value wide = Arith.constant(b, 1, I32);
    assertThatThrownBy(() -> Arith.addi(b, narrow, wide).getDefiningOp().verify())
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("operand 'rhs' must be i8");
  }

  @Test
  void aDivisionIsSpeculatedOnlyIfItCannotTrap() {
    Value x = block.addArgument(I32, b.location());
    List<Value> divisors =
        List.of(
            x, Arith.constant(b, 0, I32), Arith.constant(b, -1, I32), Arith.constant(b, 3, I32));

    assertThat(divisors)
        .map(y -> Arith.remsiBuilder(x, y).build().isSpeculatable())
        .containsExactly(false, false, false, true);
    assertThat(divisors)
        .map(y -> Arith.divuiBuilder(x, y).build().isSpeculatable())
        .containsExactly(false, false, true, true);
  }

  @Test
  void predicatesAreNegatedAndSwapped() {
    List<Scalar> numbers = List.of(Scalar.of(I8, -1), Scalar.of(I8, 0), Scalar.of(I8, 1));
    for (CmpIPredicate predicate : CmpIPredicate.values()) {
      for (Scalar x : numbers) {
        for (Scalar y : numbers) {
          assertThat(predicate.negated().holds(x, y)).isEqualTo(!predicate.holds(x, y));
          assertThat(predicate.swapped().holds(y, x)).isEqualTo(predicate.holds(x, y));
        }
      }
    }
  }

  @Test
  void aMultipleOfTheVectorScaleIsNamedAfterItsFactor() {
    Operation use =
        Expressions.parse(
            """
        %scale = "vector.vscale"() : () -> index
        %four = arith.constant 4 : index
        %r = arith.muli %scale, %four : index""",
            INDEX);
    assertThat(IrPrinter.standard().print(use.getParentOp())).contains("%c4_vscale = arith.muli");
  }

  @Test
  void aRefusedExpressionLeavesNoUse() {
    Value number = Arith.constant(b, 1, I32);
    Value real = Arith.constant(b, 1, F32);
    Value gone = Arith.constant(b, 2, I32);
    gone.getDefiningOp().erase();
    assertThatThrownBy(() -> Arith.addi(b, number, null))
        .isInstanceOf(NullPointerException.class)
        .hasMessage("'arith.addi' cannot take null as 'rhs'");
    assertThatThrownBy(() -> Arith.addi(b, number, gone))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll("ArithBuildersTest.java", "has been erased");
    assertThatThrownBy(() -> Arith.cmpi(b, CmpIPredicate.EQ, real, number))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("cannot build 'arith.cmpi': operand 'lhs'");
    assertThat(number.hasUses() || real.hasUses()).isFalse();
    assertThat(block.getOperations()).hasSize(2);
  }

  @Test
  void anExpressionIsWhatItsBuilderWouldMake() {
    Value number = Arith.constant(b, 1, I32);
    assertThat(Arith.cmpi(b, CmpIPredicate.ULT, number, number).getDefiningOp())
        .matches(Arith.cmpiBuilder(CmpIPredicate.ULT, number, number).build()::isEquivalentTo);
    assertThat(Arith.extsi(b, number, I64).getDefiningOp())
        .matches(Arith.extsiBuilder(number, I64).build()::isEquivalentTo);
  }
}
