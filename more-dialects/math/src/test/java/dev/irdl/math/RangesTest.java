package dev.irdl.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangesTest {
  private static final Type I3 = IntegerType.of(3);
  private static final Type I4 = IntegerType.of(4);

  /** Returns every range between two signed or two unsigned numbers. */
  private static List<IntegerRange> rangesOf(Type type) {
    int count = 1 << Types.bitWidth(type);
    List<IntegerRange> all = new ArrayList<>();
    for (int low = 0; low < count; low++) {
      for (int high = low; high < count; high++) {
        all.add(IntegerRange.unsigned(type, low, high));
        all.add(IntegerRange.signed(type, low - count / 2, high - count / 2));
      }
    }
    return all;
  }

  private static List<Scalar> valuesIn(IntegerRange range, Type type) {
    return LongStream.range(0, 1 << range.width())
        .filter(range::contains)
        .mapToObj(x -> Scalar.of(type, x))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"absi", "ctlz", "cttz", "ctpop"})
  void aRangeHoldsEveryResult(String name) {
    for (Type type : List.of(Types.I1, I4)) {
      IntegerUnaryOp op = Ops.named(name, IntegerUnaryOp.class, type, 1);
      for (IntegerRange range : rangesOf(type)) {
        IntegerRange result = op.rangeOf(op.result(), operand -> range);
        assertThat(valuesIn(range, type))
            .allMatch(x -> result.contains(op.evaluate(x).longValue()));
      }
    }
  }

  @Test
  void theRangeOfAPowerHoldsEveryResult() {
    IPowIOp op = Ops.named("ipowi", IPowIOp.class, I3, 2);
    for (IntegerRange base : rangesOf(I3)) {
      for (IntegerRange exponent : rangesOf(I3)) {
        IntegerRange result =
            op.rangeOf(op.result(), operand -> operand.equals(op.lhs()) ? base : exponent);
        Stream<Scalar> powers =
            valuesIn(base, I3).stream()
                .flatMap(x -> valuesIn(exponent, I3).stream().map(n -> op.evaluate(x, n)));
        assertThat(powers).allMatch(power -> power == null || result.contains(power.longValue()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "absi, -9, 4, 0, 9",
    "ctlz, 1, 255, 56, 63",
    "cttz, 1, 255, 0, 7",
    "ctpop, -9, 4, 0, 64",
    "ipowi, 2, 3, 1, 27"
  })
  void aRangeIsNarrow(String name, long low, long high, long least, long most) {
    Operation op = Ops.named(name, Operation.class, Types.I64, name.equals("ipowi") ? 2 : 1);
    assertThat(
            op.as(HasIntegerRanges.class)
                .orElseThrow()
                .rangeOf(op.getResult(0), operand -> IntegerRange.signed(Types.I64, low, high)))
        .isEqualTo(IntegerRange.signed(Types.I64, least, most));
  }
}
