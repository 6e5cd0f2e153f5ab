package dev.irdl.builtin;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Resource;
import org.junit.jupiter.api.Test;

class ElementsTest {
  private static final ShapedType BYTES = RankedTensorType.of(I8, 2, 2);

  @Test
  void integersReadAsTheirTypeSays() {
    DenseElementsAttr signless = DenseElementsAttr.ofLongs(BYTES, 1, 2, 3, 255);
    assertThat(signless).hasToString("dense<[[1, 2], [3, -1]]> : tensor<2x2xi8>");
    assertThat(signless.toLongArray()).containsExactly(1, 2, 3, -1);
    assertThat(signless.elements()).hasSize(4).startsWith(IntegerAttr.of(1, I8));
    assertThat(Texts.parse(DenseElementsAttr.class, "dense<255> : tensor<2xui8>").toLongArray())
        .containsExactly(255, 255);
  }

  @Test
  void floatsAreRoundedToTheirType() {
    DenseElementsAttr floats = DenseElementsAttr.ofDoubles(VectorType.of(F32, 2), 0.1, -0.0);
    assertThat(floats.toDoubleArray()).containsExactly(0.1f, -0.0);
    assertThatIllegalStateException().isThrownBy(() -> floats.getLong(0));
  }

  @Test
  void equalElementsAreOneSplat() {
    DenseElementsAttr splat = DenseElementsAttr.splat(BYTES, IntegerAttr.of(7, I8));
    assertThat(DenseElementsAttr.ofLongs(BYTES, 7, 7, 7, 7)).isSameAs(splat);
    assertThat(splat.splatValue()).hasToString("7 : i8");
    assertThatIndexOutOfBoundsException().isThrownBy(() -> splat.get(4));
  }

  @Test
  void aComplexElementIsAPair() {
    DenseElementsAttr complex =
        Texts.parse(DenseElementsAttr.class, "dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>");
    assertThat(complex.get(1)).hasToString("[3 : i8, 4 : i8]");
    assertThat(DenseElementsAttr.of(complex.type(), complex.elements())).isSameAs(complex);
  }

  @Test
  void dataThatDoesNotFitItsTypeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DenseElementsAttr.ofLongs(BYTES, 7, 7, 7))
        .withMessageContaining("needs all elements");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DenseElementsAttr.ofLongs(BYTES, 256))
        .withMessageContaining("out of range");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DenseElementsAttr.ofDoubles(BYTES, 1.5))
        .withMessageContaining("needs a float type");
  }

  @Test
  void aResourceGivesItsElementsOnceItHasData() {
    Resource weights = new Resource("weights");
    DenseResourceElementsAttr constant = DenseResourceElementsAttr.of(BYTES, weights);
    assertThat(constant.toDense()).isEmpty();
    DenseElementsAttr dense = DenseElementsAttr.ofLongs(BYTES, 1, 2, 3, 4);
    weights.define(new Resource.Blob(1, dense.scalars()));
    assertThat(constant.toDense()).contains(dense);
  }
}
