package example.data;

import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builtin.Builtin;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttributePartsTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Data.dialect()).allowingUnregistered());

  private static Attribute narrowed(Attribute attribute) {
    return attribute.replace(IntegerType.class, type -> type.equals(I64) ? I32 : type);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(i64, f32) -> ((i64) -> i64)",
        "[i64, {a = 7 : i64, b = [tuple<i64, i8>]}]",
        "array<i64: 1, -2>",
        "memref<4x?xi64, strided<[?, 1]>>",
        "tensor<2xvector<3xi64>>",
        "!data.pointer<i64, 4>",
        "\"text\" : i64",
        "#x.y<1> : i64",
        "distinct[0]<i64>",
        "loc(callsite(\"f\"(fused<i64>[\"a\":1:2]) at \"b\":3:4))"
      })
  void aTypeIsReplacedWhereverItStands(String text) {
    assertThat(narrowed(PARSER.parseAttribute(text))).hasToString(text.replace("i64", "i32"));
  }

  @Test
  void aNumberKeepsItsValueOrIsRefused() {
    assertThat(PARSER.parseAttribute("0.5 : f64").replace(FloatType.class, type -> Types.F16))
        .hasToString("5.000000e-01 : f16");
    assertThatThrownBy(
            () -> PARSER.parseAttribute("0.1 : f64").replace(FloatType.class, type -> Types.F16))
        .hasMessageContaining("cannot hold");
    assertThatThrownBy(() -> narrowed(IntegerAttr.of(1L << 31, I64)))
        .hasMessageContaining("cannot hold");
    assertThatThrownBy(() -> narrowed(PARSER.parseAttribute("dense<[1, 2]> : tensor<2xi64>")))
        .isInstanceOf(InvalidIrException.class);
  }

  @Test
  void aPartOfTheWrongKindIsRefused() {
    assertThatThrownBy(
            () ->
                PARSER.parseType("(i64) -> ()").replace(IntegerType.class, type -> UnitAttr.VALUE))
        .hasMessageContaining("a Type cannot be replaced with unit");
  }

  @Test
  void aWalkMeetsEachAttributeOnceAndNoJavaValue() {
    List<String> types = new ArrayList<>();
    PARSER
        .parseType("(tensor<4xf32>, !data.pointer<f32, 4>) -> i8")
        .walk(Type.class, type -> types.add(type.toString()));
    assertThat(types)
        .containsExactly(
            "(tensor<4xf32>, !data.pointer<f32, 4>) -> i8",
            "tensor<4xf32>",
            "f32",
            "!data.pointer<f32, 4>",
            "i8");
  }

  @Test
  void depthAndSharingCostNeitherStackNorTime() {
    Attribute wide = I64;
    Attribute narrow = I32;
    for (int i = 0; i < 50_000; i++) {
      wide = ArrayAttr.of(wide, wide);
      narrow = ArrayAttr.of(narrow, narrow);
    }
    assertThat(narrowed(wide).equals(narrow)).isTrue();
  }

  @Test
  void theBuiltinDialectListsTheKindsThatCoreImplements() {
    assertThat(Builtin.dialect().findType("integer")).contains(I32.getDefinition());
    assertThat(Builtin.dialect().findAttribute("integer"))
        .contains(IntegerAttr.TRUE.getDefinition());
    assertThat(Builtin.dialect().typesAndAttributes())
        .contains(Types.F16.getDefinition(), PARSER.parseType("tuple<>").getDefinition());
  }
}
