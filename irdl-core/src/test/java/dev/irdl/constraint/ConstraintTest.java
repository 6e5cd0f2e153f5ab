package dev.irdl.constraint;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.constraint.Constraint.allOf;
import static dev.irdl.constraint.Constraint.any;
import static dev.irdl.constraint.Constraint.anyOf;
import static dev.irdl.constraint.Constraint.base;
import static dev.irdl.constraint.Constraint.eq;
import static dev.irdl.constraint.Constraint.not;
import static dev.irdl.constraint.Constraint.param;
import static dev.irdl.constraint.Constraint.var;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.check.Each;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Constraints on their own, with no annotation and no dialect. */
final class ConstraintTest {
  private static final AttrDefinition PAIR =
      new ParametricDefinition("test.pair", true, "", List.of("first", "second")) {
        @Override
        protected Signature declare() {
          return Signature.builder()
              .add(Member.of(MemberKind.PARAMETER, "first"))
              .add(Member.of(MemberKind.PARAMETER, "second"))
              .build();
        }
      };
  private static final List<Attribute> SAMPLES =
      List.of(I1, I32, F32, UnitAttr.VALUE, pair(I32, F32));

  private final VarConstraint t = var("T", IntegerType.class);
  private final Bindings bindings = new Bindings();

  private static Attribute pair(Attribute first, Attribute second) {
    return PAIR.get(List.of(first, second));
  }

  private static List<Attribute> accepted(Constraint constraint) {
    return SAMPLES.stream().filter(constraint::matches).toList();
  }

  @Test
  void eachCombinatorAcceptsWhatItSays() {
    assertThat(accepted(any())).isEqualTo(SAMPLES);
    assertThat(accepted(eq(I32))).containsExactly(I32);
    assertThat(accepted(base(IntegerType.class))).containsExactly(I1, I32);
    assertThat(accepted(base(PAIR))).containsExactly(pair(I32, F32));
    assertThat(accepted(anyOf(F32, IntegerType.class))).containsExactly(I1, I32, F32);
    assertThat(accepted(anyOf())).isEmpty();
    assertThat(accepted(allOf(IntegerType.class, not(I1)))).containsExactly(I32);
    assertThat(accepted(not(Type.class))).containsExactly(UnitAttr.VALUE);
    assertThat(accepted(param(PAIR, IntegerType.class, any()))).containsExactly(pair(I32, F32));
    assertThat(accepted(param(PAIR, any(), I32))).isEmpty();
  }

  @Test
  void attributesAndClassesCoerceAndConstraintsCompareByValue() {
    assertThat(anyOf(I32, FloatType.class, t))
        .isEqualTo(anyOf(eq(I32), base(FloatType.class), var("T", IntegerType.class)))
        .hasSameHashCodeAs(anyOf(I32, FloatType.class, t))
        .isNotEqualTo(allOf(I32, FloatType.class, t));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Constraint.of(String.class))
        .withMessageContaining("java.lang.String");
  }

  @Test
  void aVariableChecksAndBindsOnFirstUseAndLaterUsesMustBeEqual() {
    assertThat(t.matches(F32, bindings)).isFalse();
    assertThat(bindings.get(t)).isEmpty();
    assertThat(t.matches(I32, bindings)).isTrue();
    assertThat(bindings.get(t)).contains(I32);
    assertThat(t.matches(I64, bindings)).isFalse();
    assertThat(t.matches(I32, bindings)).isTrue();
  }

  @Test
  void aFailedAlternativeUndoesItsBindings() {
    assertThat(anyOf(param(PAIR, t, F32), param(PAIR, any(), t)).matches(pair(I1, I64), bindings))
        .isTrue();
    assertThat(bindings.get(t)).contains(I64);
  }

  @Test
  void notBindsNothing() {
    assertThat(not(param(PAIR, t, t)).matches(pair(I1, I64), bindings)).isTrue();
    assertThat(bindings.get(t)).isEmpty();
  }

  @Test
  void aCustomCheckCanApplyOthersAndShareTheirVariables() {
    Constraint sameIntegers = new Each.Matcher(t);
    assertThat(sameIntegers.matches(ArrayAttr.of(List.of(I32, I32)))).isTrue();
    assertThat(sameIntegers.matches(ArrayAttr.of(List.of(I32, I64)))).isFalse();
    assertThat(sameIntegers.matches(I32)).isFalse();
  }

  @Test
  void aFailureNamesTheSubjectWhatWasExpectedAndWhatWasFound() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> anyOf(F32, t).verify("operand 'lhs'", UnitAttr.VALUE, bindings))
        .withMessage("operand 'lhs' must be f32 or an integer type, but is unit");
    t.verify("operand 'lhs'", I32, bindings);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> t.verify("operand 'rhs'", I64, bindings))
        .withMessage("operand 'rhs' must be i32 (as T is), but is i64");
  }

  @Test
  void aFailureLeavesOutThePartsThatAreMet() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> var("U", allOf(Type.class, not(I1), t)).verify("it", F32, bindings))
        .withMessage("it must be an integer type, but is f32");
  }

  @Test
  void paramNeedsOneConstraintForEachParameter() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> param(PAIR, I32))
        .withMessageContaining("takes 2 constraints, not 1");
  }

  @Test
  void inferenceGoesThroughParamButNeverThroughAnyOfOrNot() {
    assertThat(Inference.infer(param(PAIR, t, F32), bindings)).isNull();
    t.verify("first", I32, bindings);
    assertThat(Inference.infer(param(PAIR, t, F32), bindings)).isEqualTo(pair(I32, F32));
    assertThat(Inference.infer(anyOf(t), bindings)).isNull();
    assertThat(Inference.infer(not(not(t)), bindings)).isNull();
  }
}
