package dev.irdl.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Folds and ranges must agree with Java's arithmetic on both {@code long} and {@code int}. */
class WidthsTest {
  private static final long[] EDGES = {
    Long.MIN_VALUE,
    -(1L << 32),
    Integer.MIN_VALUE,
    -7,
    -1,
    0,
    1,
    2,
    31,
    32,
    Integer.MAX_VALUE,
    1L << 31,
    (1L << 32) + 3,
    Long.MAX_VALUE
  };

  private record Meaning(String name, LongBinaryOperator wide, IntBinaryOperator narrow) {}

  static Stream<Meaning> meanings() {
    return Stream.of(
        new Meaning("add", (a, b) -> a + b, (a, b) -> a + b),
        new Meaning("sub", (a, b) -> a - b, (a, b) -> a - b),
        new Meaning("mul", (a, b) -> a * b, (a, b) -> a * b),
        new Meaning("and", (a, b) -> a & b, (a, b) -> a & b),
        new Meaning("or", (a, b) -> a | b, (a, b) -> a | b),
        new Meaning("xor", (a, b) -> a ^ b, (a, b) -> a ^ b),
        new Meaning("divs", (a, b) -> a / b, (a, b) -> a / b),
        new Meaning("divu", Long::divideUnsigned, Integer::divideUnsigned),
        new Meaning("rems", (a, b) -> a % b, (a, b) -> a % b),
        new Meaning("remu", Long::remainderUnsigned, Integer::remainderUnsigned),
        new Meaning("floordivs", Math::floorDiv, Math::floorDiv),
        new Meaning(
            "ceildivs",
            (a, b) -> Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1),
            (a, b) -> Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1)),
        new Meaning(
            "ceildivu",
            (a, b) -> a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1,
            (a, b) -> a == 0 ? 0 : Integer.divideUnsigned(a - 1, b) + 1),
        new Meaning("maxs", Math::max, Math::max),
        new Meaning("mins", Math::min, Math::min),
        new Meaning(
            "maxu",
            (a, b) -> Long.compareUnsigned(a, b) > 0 ? a : b,
            (a, b) -> Integer.compareUnsigned(a, b) > 0 ? a : b),
        new Meaning(
            "minu",
            (a, b) -> Long.compareUnsigned(a, b) < 0 ? a : b,
            (a, b) -> Integer.compareUnsigned(a, b) < 0 ? a : b),
        new Meaning("shl", (a, b) -> a << b, (a, b) -> a << b),
        new Meaning("shrs", (a, b) -> a >> b, (a, b) -> a >> b),
        new Meaning("shru", (a, b) -> a >>> b, (a, b) -> a >>> b));
  }

  private final IrBuilder builder = IrBuilder.atEnd(new Block());

  private static boolean isDefined(String name, long lhs, long rhs, int width) {
    if (name.startsWith("sh")) {
      return rhs >= 0 && rhs < width;
    }
    boolean overflows = name.endsWith("divs") && lhs == -1L << (width - 1) && rhs == -1;
    return !overflows && (rhs != 0 || !name.matches(".*(div|rem)."));
  }

  private static Long folded(Value result) {
    Fold fold = ((Foldable) result.getDefiningOp()).fold();
    return fold.isNone()
        ? null
        : Scalar.from(
                fold.replacements().get(0) instanceof Fold.Constant constant
                    ? constant.value()
                    : ConstantLike.valueOf(((Fold.Existing) fold.replacements().get(0)).value()))
            .longValue();
  }

  /** Returns the range of a result, given that each operand is at least its constant. */
  private static IntegerRange rangeOf(Value result, long spread) {
    return ((HasIntegerRanges) result.getDefiningOp())
        .rangeOf(
            result,
            operand -> {
              long least = Match.integer(operand).orElseThrow();
              return IntegerRange.signed(operand.getType(), least, Math.max(least, least + spread));
            });
  }

  @ParameterizedTest
  @MethodSource("meanings")
  void aBinaryOpFoldsJustWhereBothWidthsAgree(Meaning meaning) {
    OpDefinition definition = IndexOps.dialect().findOp(meaning.name).orElseThrow();
    for (long a : EDGES) {
      for (long b : EDGES) {
        Value result =
            new OpDraft(definition)
                .set("lhs", IndexOps.constant(builder, a))
                .set("rhs", IndexOps.constant(builder, b))
                .create()
                .getResult(0);
        Long wide = isDefined(meaning.name, a, b, 64) ? meaning.wide.applyAsLong(a, b) : null;
        int lowA = (int) a;
        int lowB = (int) b;
        Integer narrow =
            isDefined(meaning.name, lowA, lowB, 32) ? meaning.narrow.applyAsInt(lowA, lowB) : null;
        boolean agree = wide != null && narrow != null && wide.intValue() == narrow;
        assertThat(folded(result)).as("%s, %s", a, b).isEqualTo(agree ? wide : null);
        for (long spread : new long[] {0, 3, 1L << 33}) {
          IntegerRange range = rangeOf(result, spread);
          assertThat(wide == null || range.contains(wide)).as("%s, %s in %s", a, b, range).isTrue();
          assertThat(narrow == null || range.resizeSigned(Types.I32).contains(narrow))
              .as("%s, %s in %s", a, b, range)
              .isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aComparisonIsKnownJustWhereBothWidthsAgree(CmpPredicate predicate) {
    for (long a : EDGES) {
      for (long b : EDGES) {
        Value result =
            IndexOps.cmp(
                builder, predicate, IndexOps.constant(builder, a), IndexOps.constant(builder, b));
        boolean wide = predicate.toArith().holds(Scalar.of(Types.I64, a), Scalar.of(Types.I64, b));
        boolean narrow =
            predicate.toArith().holds(Scalar.of(Types.I32, a), Scalar.of(Types.I32, b));
        assertThat(folded(result))
            .as("%s, %s", a, b)
            .isEqualTo(wide == narrow ? Long.valueOf(wide ? -1 : 0) : null);
        assertThat(rangeOf(result, 0).isConstant()).isEqualTo(wide == narrow);
      }
    }
  }

  @Test
  void aCastKeepsWhatEitherWidthGives() {
    for (long a : EDGES) {
      Value index = IndexOps.constant(builder, a);
      Value signed = IndexOps.casts(builder, index, Types.I64);
      Value unsigned = IndexOps.castu(builder, index, Types.I64);
      assertThat(folded(signed)).isEqualTo(a == (int) a ? a : null);
      assertThat(folded(unsigned)).isEqualTo(a >>> 32 == 0 ? a : null);
      assertThat(List.of(a, (long) (int) a)).allMatch(rangeOf(signed, 0)::contains);
      assertThat(List.of(a, a & 0xFFFFFFFFL)).allMatch(rangeOf(unsigned, 0)::contains);
    }
  }

  @Test
  void rangesAreNarrow() {
    Value sum =
        IndexOps.add(builder, IndexOps.constant(builder, 1), IndexOps.constant(builder, -5));
    assertThat(rangeOf(sum, 3)).isEqualTo(IntegerRange.signed(Types.INDEX, -4, 2));
    assertThat(rangeOf(IndexOps.sizeof(builder), 0))
        .isEqualTo(IntegerRange.signed(Types.INDEX, 32, 64));
  }
}
