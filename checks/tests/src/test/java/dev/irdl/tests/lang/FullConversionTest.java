package dev.irdl.tests.lang;

import static dev.irdl.tests.lang.Programs.function;
import static dev.irdl.tests.lang.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.arith.NegFOp;
import dev.irdl.arith.SelectOp;
import dev.irdl.attribute.Float16Type;
import dev.irdl.attribute.Float64Type;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.VectorType;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.ReturnOp;
import dev.irdl.ir.Operation;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import dev.irdl.scf.Scf;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A full conversion leaves no converted type, or says where and why it had to. */
class FullConversionTest {
  private static final TypeConverter TYPES =
      TypeConverter.identity()
          .expanding(Float64Type.class, type -> List.of(Types.I32, Types.F32))
          .expanding(Float16Type.class, type -> List.of());
  private static final ConversionTarget TARGET =
      ConversionTarget.empty().allowing(Arith.dialect(), Func.dialect(), Scf.dialect());
  private static final String SELECT =
      "func.func @f(%c: i1, %a: T, %b: T) -> T { %0 = arith.select %c, %a, %b : T return %0 : T }";

  private static Conversion.Builder signatures(TypeConverter types) {
    return Conversion.to(TARGET, types).retype(FuncOp.class, ReturnOp.class);
  }

  private static String converted(Conversion.Builder conversion, String text) {
    Operation module = parse(text);
    conversion.build().applyFull(module);
    module.verify();
    return module.toString();
  }

  @Test
  void anAllowedOpWithAConvertedTypeIsNamed() {
    assertThatThrownBy(() -> converted(signatures(TYPES), SELECT.replace("T", "f64")))
        .hasMessageEndingWith(
            "'arith.select' could not be converted: it still has the type f64, and there is no pattern for it");
    for (String text :
        List.of(
            "func.func private @f() -> f64", "func.func @f() { return ^dead(%a: f64): return }")) {
      assertThatThrownBy(() -> converted(Conversion.to(TARGET, TYPES), text))
          .hasMessageContaining("'func.func' could not be converted: it still has the type f64");
      Operation function = parse(text).getRegion(0).getEntry().getFirst();
      assertThatThrownBy(() -> Conversion.to(TARGET, TYPES).build().applyFull(function))
          .hasMessageContaining("'func.func' could not be converted");
    }
  }

  @Test
  void aNestedTypeCountsUnlessARuleKeepsOrMakesTheOuterOne() {
    for (String type : List.of("tuple<i1, tuple<f64>>", "memref<4xf64>", "(f64) -> i1")) {
      assertThatThrownBy(() -> converted(signatures(TYPES), "func.func private @f(" + type + ")"))
          .hasMessageContaining("still has the type f64 within " + type);
    }
    assertThat(
            converted(
                signatures(TYPES.mapping(MemRefType.class, type -> type)),
                "func.func private @f(memref<4xf64>)"))
        .contains("memref<4xf64>");
    TypeConverter boxing =
        TypeConverter.identity()
            .mapping(Float64Type.class, type -> MemRefType.of(List.of(1L), type));
    assertThat(converted(signatures(boxing), "func.func private @f(f64)"))
        .contains("@f(memref<1xf64>)");
    TypeConverter narrowing =
        TypeConverter.identity().mapping(IntegerType.class, type -> Types.I32);
    assertThat(converted(signatures(narrowing), "func.func private @f(i64, memref<4xf32, 1 : i8>)"))
        .contains("@f(i32, memref<4xf32");
  }

  @Test
  void retypeSplitsASelect() {
    assertThat(converted(signatures(TYPES).retype(SelectOp.class), SELECT.replace("T", "f64")))
        .isEqualTo(
            parse(
                    """
        func.func @f(%c: i1, %a: i32, %b: f32, %d: i32, %e: f32) -> (i32, f32) {
          %0 = arith.select %c, %a, %d : i32
          %1 = arith.select %c, %b, %e : f32
          return %0, %1 : i32, f32
        }
        """)
                .toString());
    assertThat(converted(signatures(TYPES).retype(SelectOp.class), SELECT.replace("T", "f16")))
        .isEqualTo(parse("func.func @f(%c: i1) { return }").toString());
  }

  @Test
  void eachPatternSaysWhyItDeclined() {
    Conversion.Builder conversion =
        signatures(TYPES)
            .tryConvert(NegFOp.class, (op, r) -> r.decline("it is too wide"))
            .retype(NegFOp.class);
    assertThatThrownBy(
            () ->
                converted(conversion, "func.func @f(%a: f64) { %0 = arith.negf %a : f64 return }"))
        .hasMessageContainingAll(
            "its patterns declined it: a pattern on NegFOp (it is too wide); retype (its operand",
            "holds one value, but f64 turns into [i32, f32], and the op is not Splittable)");
  }

  @Test
  void aSelectWithAConditionForEachElementNeedsPartsOfThatShape() {
    TypeConverter types =
        TypeConverter.identity()
            .expanding(
                VectorType.class,
                type ->
                    type.elementType().equals(Types.I1)
                        ? List.of(type)
                        : List.of(Types.I64, Types.I64));
    String text =
        SELECT
            .replace("%c: i1", "%c: vector<2xi1>")
            .replace("%b : T", "%b : vector<2xi1>, T")
            .replace("T", "vector<2xi64>");
    assertThatThrownBy(() -> converted(signatures(types).retype(SelectOp.class), text))
        .hasMessageContaining("which it cannot work on part by part");
  }
}
