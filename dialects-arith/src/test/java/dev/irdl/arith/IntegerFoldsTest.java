package dev.irdl.arith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Compares the folds of integers with arithmetic on unbounded numbers. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class IntegerFoldsTest {
  record Pair(IntegerAttr a, IntegerAttr b) {}

  @Provide
  Arbitrary<Pair> pairs() {
    return Arbitraries.of(2, 7, 8, 32, 63, 64, 65, 128, 200)
        .flatMap(width -> Combinators.combine(numbers(width), numbers(width)).as(Pair::new));
  }

  private static Arbitrary<IntegerAttr> numbers(int width) {
    BigInteger half = BigInteger.TWO.pow(width - 1);
    return Arbitraries.oneOf(
            Arbitraries.of(
                half,
                half.subtract(BigInteger.ONE),
                BigInteger.TWO.pow(64),
                BigInteger.TWO.pow(64).add(BigInteger.ONE)),
            Arbitraries.of(0, 1, -1, 3, -5, width - 1, width).map(BigInteger::valueOf),
            Arbitraries.randomValue(random -> new BigInteger(width, random)))
        .map(bits -> IntegerAttr.wrapping(bits, IntegerType.of(width)));
  }

  @Property(tries = 100, seed = "22")
  void binaryOpsAreExact(@ForAll("pairs") Pair pair) {
    Type type = pair.a.type();
    model(pair.a, pair.b)
        .forEach(
            (name, exact) ->
                assertThat(Expressions.fold(name + " %a, %b : " + type, pair.a, pair.b, type))
                    .as(name)
                    .isEqualTo(exact == null ? null : IntegerAttr.wrapping(exact, type)));
  }

  @Property(tries = 40, seed = "22")
  void elementsFoldAsScalarsDo(@ForAll("pairs") Pair pair) {
    VectorType type = VectorType.of(pair.a.type(), 2);
    Attribute a = DenseElementsAttr.of(type, List.of(pair.a, pair.b));
    Attribute b = DenseElementsAttr.splat(type, pair.b);
    Map<String, BigInteger> second = model(pair.b, pair.b);
    model(pair.a, pair.b)
        .forEach(
            (name, first) -> {
              Attribute expected =
                  first == null || second.get(name) == null
                      ? null
                      : DenseElementsAttr.of(
                          type,
                          Stream.of(first, second.get(name))
                              .map(exact -> IntegerAttr.wrapping(exact, pair.a.type()))
                              .toList());
              assertThat(Expressions.fold(name + " %a, %b : " + type, a, b, type))
                  .as(name)
                  .isEqualTo(expected);
            });
  }

  @Property(tries = 200, seed = "22")
  void comparisonsAreExact(@ForAll("pairs") Pair pair, @ForAll CmpIPredicate predicate) {
    String name = predicate.name().toLowerCase(Locale.ROOT);
    int order =
        name.startsWith("u")
            ? pair.a.unsignedValue().compareTo(pair.b.unsignedValue())
            : pair.a.signedValue().compareTo(pair.b.signedValue());
    boolean holds =
        name.equals("ne") ? order != 0 : name.contains(order < 0 ? "l" : order > 0 ? "g" : "e");
    assertThat(
            Expressions.fold("cmpi " + name + ", %a, %b : " + pair.a.type(), pair.a, pair.b, "i1"))
        .isEqualTo(IntegerAttr.of(holds));
  }

  @Property(tries = 100, seed = "22")
  void extendedOpsGiveWhatDoesNotFit(@ForAll("pairs") Pair pair) {
    Type type = pair.a.type();
    IrBuilder b = IrBuilder.atEnd(new Block());
    Value x = Arith.constant(b, pair.a);
    Value y = Arith.constant(b, pair.b);
    BigInteger left = pair.a.unsignedValue();
    BigInteger right = pair.b.unsignedValue();
    assertThat(
            Stream.<Operation>of(
                    Arith.adduiExtended(b, x, y),
                    Arith.muluiExtended(b, x, y),
                    Arith.mulsiExtended(b, x, y))
                .map(IntegerFoldsTest::joinResults))
        .containsExactly(
            left.add(right),
            left.multiply(right),
            pair.a
                .signedValue()
                .multiply(pair.b.signedValue())
                .mod(BigInteger.TWO.pow(2 * Types.bitWidth(type))));
  }

  private static BigInteger joinResults(Operation op) {
    List<IntegerAttr> halves =
        ((Foldable) op)
            .fold().replacements().stream()
                .map(
                    half ->
                        (IntegerAttr)
                            (half instanceof Fold.Constant constant
                                ? constant.value()
                                : ConstantLike.valueOf(((Fold.Existing) half).value())))
                .toList();
    return halves
        .get(1)
        .unsignedValue()
        .shiftLeft(halves.get(0).width())
        .add(halves.get(0).unsignedValue());
  }

  @Property(tries = 100, seed = "22")
  void castsAreExact(@ForAll("pairs") Pair from, @ForAll("pairs") Pair to) {
    IntegerAttr a = from.a;
    Type type = to.a.type();
    assertCast("index_cast", a, a.signedValue(), Types.INDEX);
    assertCast("index_castui", a, a.unsignedValue(), Types.INDEX);
    if (to.a.width() > a.width()) {
      assertCast("extsi", a, a.signedValue(), type);
      assertCast("extui", a, a.unsignedValue(), type);
    } else if (to.a.width() < a.width()) {
      assertCast("trunci", a, a.unsignedValue(), type);
    }
    assertThat(Expressions.fold("sitofp %a : " + a.type() + " to f64", a, a, "f64"))
        .isEqualTo(FloatAttr.of(a.signedValue().doubleValue(), Types.F64));
    assertThat(Expressions.fold("uitofp %a : " + a.type() + " to f32", a, a, "f32"))
        .isEqualTo(FloatAttr.of(a.unsignedValue().floatValue(), Types.F32));
  }

  private static void assertCast(String name, IntegerAttr a, BigInteger exact, Type type) {
    assertThat(Expressions.fold(name + " %a : " + a.type() + " to " + type, a, a, type))
        .as(name)
        .isEqualTo(IntegerAttr.wrapping(exact, type));
  }

  /** Returns each op's result before it wraps around, or null where it must be left to run. */
  private static Map<String, BigInteger> model(IntegerAttr a, IntegerAttr b) {
    BigInteger sa = a.signedValue();
    BigInteger sb = b.signedValue();
    BigInteger ua = a.unsignedValue();
    BigInteger ub = b.unsignedValue();
    BigInteger least = BigInteger.TWO.pow(a.width() - 1).negate();
    boolean overflows = sa.equals(least) && sb.equals(BigInteger.ONE.negate());
    boolean negatesLeast =
        (sa.equals(least) && !sb.equals(BigInteger.ONE)) || (sb.equals(least) && !a.isZero());
    boolean shifts = ub.compareTo(BigInteger.valueOf(a.width())) < 0;
    Map<String, BigInteger> results = new LinkedHashMap<>();
    results.put("addi", sa.add(sb));
    results.put("subi", sa.subtract(sb));
    results.put("muli", sa.multiply(sb));
    results.put("andi", ua.and(ub));
    results.put("ori", ua.or(ub));
    results.put("xori", ua.xor(ub));
    results.put("maxsi", sa.max(sb));
    results.put("minsi", sa.min(sb));
    results.put("maxui", ua.max(ub));
    results.put("minui", ua.min(ub));
    results.put("shli", shifts ? ua.shiftLeft(ub.intValue()) : null);
    results.put("shrsi", shifts ? sa.shiftRight(ub.intValue()) : null);
    results.put("shrui", shifts ? ua.shiftRight(ub.intValue()) : null);
    results.put("divsi", overflows ? null : divide(sa, sb, RoundingMode.DOWN));
    results.put("floordivsi", overflows ? null : divide(sa, sb, RoundingMode.FLOOR));
    results.put("ceildivsi", negatesLeast ? null : divide(sa, sb, RoundingMode.CEILING));
    results.put("divui", divide(ua, ub, RoundingMode.DOWN));
    results.put("ceildivui", divide(ua, ub, RoundingMode.CEILING));
    results.put("remsi", b.isZero() ? null : sa.remainder(sb));
    results.put("remui", b.isZero() ? null : ua.mod(ub));
    return results;
  }

  private static BigInteger divide(BigInteger a, BigInteger b, RoundingMode mode) {
    return b.signum() == 0
        ? null
        : new BigDecimal(a).divide(new BigDecimal(b), 0, mode).toBigInteger();
  }
}
