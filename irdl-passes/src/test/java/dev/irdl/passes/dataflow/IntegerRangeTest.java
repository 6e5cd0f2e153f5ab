package dev.irdl.passes.dataflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks each operation against exact arithmetic, on values drawn from random ranges. */
class IntegerRangeTest {
  private final Random random = new Random(1);

  /** A range, and a value in it when read in each way. */
  private record Sample(IntegerRange range, BigInteger signed, BigInteger unsigned) {}

  private Sample sample(Type type) {
    int spare = Long.SIZE - Types.bitWidth(type);
    long value = number(spare);
    IntegerRange range = IntegerRange.constant(type, value);
    for (int more = random.nextInt(3); more > 0; more--) {
      range =
          range.union(
              IntegerRange.constant(
                  type, random.nextBoolean() ? number(spare) : value + random.nextInt(9) - 4));
    }
    return new Sample(
        range,
        BigInteger.valueOf(value),
        new BigInteger(Long.toUnsignedString(value << spare >>> spare)));
  }

  private long number(int spare) {
    long small = random.nextLong() >> random.nextInt(Long.SIZE);
    long near = random.nextInt(7) - 3 + (random.nextInt(3) == 0 ? Long.MIN_VALUE >> spare : 0);
    return (random.nextBoolean() ? small : near) << spare >> spare;
  }

  private static void assertHolds(
      IntegerRange range, BigInteger exact, String name, Sample a, Sample b) {
    if (!range.contains(exact.longValue())) {
      throw new AssertionError(
          "%s of %s and %s is %s, outside %s".formatted(name, a, b, exact, range));
    }
  }

  private static BigInteger truth(boolean holds) {
    return holds ? BigInteger.ONE : BigInteger.ZERO;
  }

  private static BigInteger divide(BigInteger a, BigInteger b, RoundingMode mode) {
    return new BigDecimal(a).divide(new BigDecimal(b), 0, mode).toBigInteger();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 8, 63, 64})
  void resultsHoldTheExactValue(int width) {
    Type type = IntegerType.of(width);
    for (int round = 0; round < 5000; round++) {
      Sample a = sample(type);
      Sample b = sample(type);
      IntegerRange x = a.range();
      IntegerRange y = b.range();
      assertHolds(x.plus(y), a.signed().add(b.signed()), "plus", a, b);
      assertHolds(x.minus(y), a.signed().subtract(b.signed()), "minus", a, b);
      assertHolds(x.times(y), a.signed().multiply(b.signed()), "times", a, b);
      assertHolds(x.and(y), a.signed().and(b.signed()), "and", a, b);
      assertHolds(x.or(y), a.signed().or(b.signed()), "or", a, b);
      assertHolds(x.xor(y), a.signed().xor(b.signed()), "xor", a, b);
      assertHolds(x.minSigned(y), a.signed().min(b.signed()), "minSigned", a, b);
      assertHolds(x.maxSigned(y), a.signed().max(b.signed()), "maxSigned", a, b);
      assertHolds(x.minUnsigned(y), a.unsigned().min(b.unsigned()), "minUnsigned", a, b);
      assertHolds(x.maxUnsigned(y), a.unsigned().max(b.unsigned()), "maxUnsigned", a, b);
      assertHolds(x.equalTo(y), truth(a.signed().equals(b.signed())), "equalTo", a, b);
      assertHolds(
          x.lessThanSigned(y), truth(a.signed().compareTo(b.signed()) < 0), "lessThanSigned", a, b);
      assertHolds(
          x.lessThanUnsigned(y),
          truth(a.unsigned().compareTo(b.unsigned()) < 0),
          "lessThanUnsigned",
          a,
          b);
      assertHolds(x.widenedTo(x.union(y)), b.signed(), "widenedTo", a, b);
      Type other = IntegerType.of(1 + random.nextInt(Long.SIZE));
      assertHolds(x.resizeSigned(other), a.signed(), "resizeSigned", a, b);
      assertHolds(x.resizeUnsigned(other), a.unsigned(), "resizeUnsigned", a, b);
      if (b.signed().signum() != 0) {
        assertHolds(x.divideSigned(y), a.signed().divide(b.signed()), "divideSigned", a, b);
        assertHolds(x.divideUnsigned(y), a.unsigned().divide(b.unsigned()), "divideUnsigned", a, b);
        assertHolds(
            x.floorDivideSigned(y),
            divide(a.signed(), b.signed(), RoundingMode.FLOOR),
            "floorDivideSigned",
            a,
            b);
        assertHolds(
            x.ceilDivideSigned(y),
            divide(a.signed(), b.signed(), RoundingMode.CEILING),
            "ceilDivideSigned",
            a,
            b);
        assertHolds(
            x.ceilDivideUnsigned(y),
            divide(a.unsigned(), b.unsigned(), RoundingMode.CEILING),
            "ceilDivideUnsigned",
            a,
            b);
        assertHolds(
            x.remainderSigned(y), a.signed().remainder(b.signed()), "remainderSigned", a, b);
        assertHolds(
            x.remainderUnsigned(y),
            a.unsigned().remainder(b.unsigned()),
            "remainderUnsigned",
            a,
            b);
      }
      if (b.unsigned().compareTo(BigInteger.valueOf(width)) < 0) {
        int amount = b.unsigned().intValue();
        assertHolds(x.shiftLeft(y), a.signed().shiftLeft(amount), "shiftLeft", a, b);
        assertHolds(x.shiftRightSigned(y), a.signed().shiftRight(amount), "shiftRightSigned", a, b);
        assertHolds(
            x.shiftRightUnsigned(y), a.unsigned().shiftRight(amount), "shiftRightUnsigned", a, b);
      }
    }
  }

  @Test
  void aCounterStaysInItsRangeEvenIfItWraps() {
    for (int round = 0; round < 5000; round++) {
      Sample start = sample(Types.I8);
      Sample limit = sample(Types.I8);
      Sample step = sample(Types.I8);
      IntegerRange range = IntegerRange.countingSigned(start.range(), limit.range(), step.range());
      byte counter = start.signed().byteValue();
      for (int turn = 0; turn < 256 && counter < limit.signed().intValue(); turn++) {
        assertHolds(range, BigInteger.valueOf(counter), "counting", start, limit);
        counter = (byte) (counter + step.signed().intValue());
      }
    }
  }

  private static IntegerRange range(long min, long max) {
    return IntegerRange.signed(Types.I32, min, max);
  }

  @Test
  void boundsAreTight() {
    assertThat(range(-2, 3).times(range(4, 5))).isEqualTo(range(-10, 15));
    assertThat(IntegerRange.full(Types.I32).and(range(15, 15))).isEqualTo(range(0, 15));
    assertThat(range(-100, 100).remainderSigned(range(8, 8))).isEqualTo(range(-7, 7));
    assertThat(IntegerRange.countingSigned(range(0, 0), range(10, 10), range(4, 4)))
        .isEqualTo(range(0, 8));
  }

  @Test
  void refusesWhatHasNoRange() {
    assertThatThrownBy(() -> IntegerRange.full(Types.F32))
        .hasMessage("the type f32 has no integer range");
    assertThatThrownBy(() -> range(0, 1).plus(IntegerRange.full(Types.I8)))
        .hasMessage("cannot combine ranges of 32 and 8 bits");
  }
}
