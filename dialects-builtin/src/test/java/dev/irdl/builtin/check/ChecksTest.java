package dev.irdl.builtin.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.VectorType;
import dev.irdl.builtin.check.Compatible.Aspect;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.text.IrParser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Builtin.dialect()).allowingUnregistered());
  private static final Constraint I8 = Constraint.eq(Types.I8);

  static Stream<Arguments> constraints() {
    return Stream.of(
        arguments(new Width.Matcher(List.of(4L, 8L)), "ui8", "i16"),
        arguments(new SignedInteger.Matcher(), "si8", "i8"),
        arguments(new UnsignedInteger.Matcher(), "ui8", "si8"),
        arguments(new Rank.Matcher(List.of(0L)), "tensor<i8>", "tensor<*xi8>"),
        arguments(new Ranked.Matcher(1), "memref<?xi8>", "memref<i8>"),
        arguments(new Shape.Matcher(List.of(2L, 3L)), "vector<2x3xi8>", "vector<3x2xi8>"),
        arguments(new StaticShape.Matcher(), "tensor<2xi8>", "tensor<?xi8>"),
        arguments(new ElementCount.Matcher(List.of(6L)), "vector<2x3xi8>", "tensor<?x3xi8>"),
        arguments(new FixedVector.Matcher(), "vector<2xi8>", "vector<[2]xi8>"),
        arguments(new ScalableVector.Matcher(), "vector<2x[2]xi8>", "vector<2xi8>"),
        arguments(new TupleOf.Matcher(I8), "tuple<i8, i8>", "tuple<tuple<i8>>"),
        arguments(new NestedTupleOf.Matcher(I8), "tuple<tuple<i8>>", "tuple<tuple<i1>>"),
        arguments(new OneOf.Matcher(List.of(-1L, 2L)), "-1 : i8", "1"),
        arguments(new PowerOfTwo.Matcher(), "16", "0"),
        arguments(new Length.Matcher(1, 2), "array<i8: 1, 2>", "[]"),
        arguments(new DenseArrayOf.Matcher(I8), "array<i8>", "array<i16>"),
        arguments(new FlatSymbol.Matcher(), "@a", "@a::@b"),
        arguments(new Named.Matcher(List.of("!a.b")), "!a.b<1>", "!a.bc"),
        arguments(new Named.Matcher(List.of("#a.b")), "#a<b c>", "!a.b"));
  }

  @ParameterizedTest
  @MethodSource
  void constraints(Constraint constraint, String accepted, String refused) {
    assertThat(constraint.matches(PARSER.parseAttribute(accepted))).isTrue();
    assertThatThrownBy(
            () -> constraint.verify("it", PARSER.parseAttribute(refused), new Bindings()))
        .hasMessageContaining(constraint.describe());
  }

  static Stream<Arguments> traits() {
    Trait shape = new Compatible.Rule(List.of(Aspect.SHAPE), List.of());
    Trait rank = new Compatible.Rule(List.of(Aspect.RANK), List.of(Aspect.ELEMENT_TYPE));
    return Stream.of(
        arguments(shape, "(tensor<?x2xi8>, tensor<*xi1>) -> tensor<3x?xi8>", true),
        arguments(shape, "(tensor<2xi8>, tensor<?xi8>) -> tensor<3xi8>", false),
        arguments(shape, "(tensor<i8>, i8) -> i8", false),
        arguments(rank, "(tensor<2xi8>, i8) -> tensor<3xi1>", true),
        arguments(rank, "(tensor<2xi8>, i1) -> i8", false),
        arguments(rank, "(tensor<2xi8>, i8) -> tensor<i8>", false),
        arguments(new ElementwiseShapes(), "(vector<2xi8>, i1) -> vector<2xf32>", true),
        arguments(new ElementwiseShapes(), "(vector<2xi8>, i1) -> tensor<2xi8>", false),
        arguments(new ElementwiseShapes(), "(i8, i8) -> vector<2xi8>", false),
        arguments(new Broadcasts(), "(tensor<2x1xi8>, tensor<3xi8>) -> tensor<2x3xi8>", true),
        arguments(new Broadcasts(), "(tensor<?xi8>, tensor<1xi8>) -> tensor<5xi8>", true),
        arguments(new Broadcasts(), "(tensor<?xi8>, tensor<3xi8>) -> tensor<5xi8>", false),
        arguments(new Broadcasts(), "(tensor<2xi8>, tensor<3xi8>) -> tensor<?xi8>", false));
  }

  @ParameterizedTest
  @MethodSource
  void traits(Trait trait, String type, boolean holds) {
    String text =
        "%a:2 = \"t.a\"() : () -> " + type.split(" ->", -1)[0] + "\n\"t.b\"(%a#0, %a#1) : " + type;
    Operation op = PARSER.parse(text).getRegion(0).getEntry().getLast();
    Throwable refusal = catchThrowable(() -> trait.verify(op, Verification.INSTANCE));
    assertThat(refusal)
        .matches(found -> holds ? found == null : found instanceof InvalidIrException);
  }

  @Test
  void anImpossibleStepIsBadIr() {
    Type unranked = PARSER.parseType("tensor<*xi8>");
    assertThatThrownBy(() -> Checked.shape(unranked)).hasMessageContaining("a ranked type");
    assertThat(Checked.holds(() -> Checked.get(List.of(true), 1))).isFalse();
    assertThat(Checked.holds(() -> Checked.as(VectorType.class, unranked).rank() == 0)).isFalse();
    assertThat(Checked.type(Builtin.dialect(), Checked.part(unranked, "x(\\w+)>")))
        .isEqualTo(Types.I8);
  }
}
