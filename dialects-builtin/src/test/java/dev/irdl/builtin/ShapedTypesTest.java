package dev.irdl.builtin;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.builtin.ShapedType.DYNAMIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapedTypesTest {
  @Test
  void builtTypesAreTheParsedOnes() {
    assertThat(
            TupleType.of(
                RankedTensorType.of(ComplexType.of(F32), 2, DYNAMIC),
                UnrankedMemRefType.of(I8),
                VectorType.of(List.of(2L, 4L), I8, List.of(false, true))))
        .isSameAs(
            Texts.PARSER.parseType(
                "tuple<tensor<2x?xcomplex<f32>>, memref<*xi8>, vector<2x[4]xi8>>"));
  }

  @Test
  void aShapeAnswersQuestions() {
    ShapedType partly = RankedTensorType.of(F32, 2, DYNAMIC);
    assertThat(partly.dynamicDimCount()).isOne();
    assertThat(partly.hasStaticShape()).isFalse();
    assertThat(partly.hasCompatibleShape(RankedTensorType.of(I8, 2, 5))).isTrue();
    assertThat(partly.hasCompatibleShape(UnrankedTensorType.of(F32))).isTrue();
    assertThat(partly.hasCompatibleShape(RankedTensorType.of(F32, 3, 5))).isFalse();
    assertThat(MemRefType.of(F32, 2, 3, 4).elementCount()).isEqualTo(24);
  }

  @Test
  void changingOnePartKeepsTheOthers() {
    assertThat(Texts.parse(MemRefType.class, "memref<2xi8, strided<[3]>, 1>").withElementType(F32))
        .hasToString("memref<2xf32, strided<[3]>, 1>");
    assertThat(Texts.parse(RankedTensorType.class, "tensor<2xi8, \"e\">").withShape(List.of(3L)))
        .hasToString("tensor<3xi8, \"e\">");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          memref<2x3x4xf32>                                         | strided<[12, 4, 1]>
          memref<2x?x4xf32>                                         | strided<[?, 4, 1]>
          memref<2x3xf32, affine_map<(i, j)[n] -> (i * n + j + 5)>> | strided<[?, 1], offset: 5>
          memref<8xf32, affine_map<(i) -> (i floordiv 2)>>          |
          """)
  void stridesComeFromTheLayout(String type, String strides) {
    assertThat(Texts.parse(MemRefType.class, type).strided().map(Object::toString))
        .isEqualTo(Optional.ofNullable(strides));
  }

  @Test
  void anInvalidTypeCannotBeBuilt() {
    assertThatIllegalArgumentException().isThrownBy(() -> RankedTensorType.of(F32, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> VectorType.of(F32, DYNAMIC));
    assertThatIllegalArgumentException().isThrownBy(() -> MemRefType.of(TupleType.of(), 1));
  }
}
