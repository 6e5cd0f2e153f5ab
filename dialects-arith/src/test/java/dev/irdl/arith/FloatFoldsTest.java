package dev.irdl.arith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Compares the folds of floats with Java's arithmetic. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class FloatFoldsTest {
  // A double has over twice a float's digits, so rounding these to a float afterwards is exact too.
  private static final Map<String, DoubleBinaryOperator> MODEL =
      Map.of(
          "addf",
          (a, b) -> a + b,
          "subf",
          (a, b) -> a - b,
          "mulf",
          (a, b) -> a * b,
          "divf",
          (a, b) -> a / b,
          "remf",
          (a, b) -> a % b,
          "maximumf",
          Math::max,
          "minimumf",
          Math::min,
          "maxnumf",
          (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b),
          "minnumf",
          (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b));

  @Provide
  Arbitrary<Double> reals() {
    return Arbitraries.oneOf(
        Arbitraries.of(
            0.0,
            -0.0,
            1.0,
            -0.5,
            0x1p31,
            -0x1p31,
            0x1p32,
            0x1p-149,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY),
        Arbitraries.randomValue(random -> Math.scalb(random.nextGaussian(), random.nextInt(40))),
        Arbitraries.randomValue(
            random -> Math.scalb(random.nextGaussian(), random.nextInt(2100) - 1075)));
  }

  @Property(tries = 100, seed = "22")
  void binaryOpsRoundAsJavaDoes(@ForAll("reals") double a, @ForAll("reals") double b) {
    MODEL.forEach(
        (name, model) -> {
          assertFolds(name, Types.F64, a, b, model.applyAsDouble(a, b));
          assertFolds(
              name,
              Types.F32,
              (float) a,
              (float) b,
              (float) model.applyAsDouble((float) a, (float) b));
        });
  }

  private static void assertFolds(
      String name, FloatType type, double a, double b, double expected) {
    Attribute folded =
        Expressions.fold(
            name + " %a, %b : " + type, FloatAttr.of(a, type), FloatAttr.of(b, type), type);
    // Boxed doubles tell the zeros apart, and take all NaNs as one.
    assertThat((Object) ((FloatAttr) folded).doubleValue())
        .as("%s of %s", name, type)
        .isEqualTo(expected);
  }

  @Property(tries = 400, seed = "22")
  void comparisonsAreJavas(
      @ForAll("reals") double a, @ForAll("reals") double b, @ForAll CmpFPredicate predicate) {
    assertThat(
            Expressions.fold(
                "cmpf " + keyword(predicate) + ", %a, %b : f64",
                FloatAttr.of(a, Types.F64),
                FloatAttr.of(b, Types.F64),
                "i1"))
        .isEqualTo(IntegerAttr.of(holds(predicate, a, b)));
  }

  @Property(tries = 100, seed = "22")
  void castsFoldOnlyWhatFits(@ForAll("reals") double a) {
    FloatAttr wide = FloatAttr.of(a, Types.F64);
    assertThat(Expressions.fold("truncf %a : f64 to f32", wide, wide, "f32"))
        .isEqualTo(Double.compare((float) a, a) == 0 ? FloatAttr.of(a, Types.F32) : null);
    assertThat(Expressions.fold("fptosi %a : f64 to i32", wide, wide, "i32"))
        .isEqualTo(a > -0x1p31 - 1 && a < 0x1p31 ? IntegerAttr.of((long) a, Types.I32) : null);
    assertThat(Expressions.fold("fptoui %a : f64 to i32", wide, wide, "i32"))
        .isEqualTo(a > -1 && a < 0x1p32 ? IntegerAttr.of((long) a, Types.I32) : null);
  }

  @Property(tries = 300, seed = "22")
  void comparingAsIntegersGivesTheSameAnswer(
      @ForAll CmpFPredicate predicate,
      @ForAll boolean signed,
      @ForAll("smallNumbers") int number,
      @ForAll("smallNumbers") int halves) {
    IntegerAttr x = IntegerAttr.wrapping(number, IntegerType.of(3));
    Operation use =
        Expressions.parse(
            """
        %%x = "my.value"() : () -> i3
        %%f = arith.%s %%x : i3 to f32
        %%bound = arith.constant %s : f32
        %%r = arith.cmpf %s, %%f, %%bound : f32"""
                .formatted(signed ? "sitofp" : "uitofp", halves / 2.0, keyword(predicate)),
            "i1");
    Value unknown = use.getBlock().getFirst().getResult(0);
    assertThat(Expressions.canonicalize(use).getDefiningOp()).isNotInstanceOf(CmpFOp.class);

    unknown.replaceAllUsesWith(Arith.constant(IrBuilder.before(unknown.getDefiningOp()), x));
    double real = (signed ? x.signedValue() : x.unsignedValue()).doubleValue();
    assertThat(ConstantLike.valueOf(Expressions.canonicalize(use)))
        .isEqualTo(IntegerAttr.of(holds(predicate, real, halves / 2.0)));
  }

  @Provide
  Arbitrary<Integer> smallNumbers() {
    return Arbitraries.integers().between(-10, 16);
  }

  private static String keyword(CmpFPredicate predicate) {
    return predicate.name().toLowerCase(Locale.ROOT);
  }

  private static boolean holds(CmpFPredicate predicate, double a, double b) {
    return switch (predicate) {
      case FALSE -> false;
      case OEQ -> a == b;
      case OGT -> a > b;
      case OGE -> a >= b;
      case OLT -> a < b;
      case OLE -> a <= b;
      case ONE -> a < b || a > b;
      case ORD -> a < b || a >= b;
      case UEQ -> !(a < b || a > b);
      case UGT -> !(a <= b);
      case UGE -> !(a < b);
      case ULT -> !(a >= b);
      case ULE -> !(a > b);
      case UNE -> a != b;
      case UNO -> Double.isNaN(a) || Double.isNaN(b);
      case TRUE -> true;
    };
  }
}
