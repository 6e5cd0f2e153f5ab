package dev.irdl.builtin;

import static dev.irdl.builtin.affine.AffineExpr.constant;
import static dev.irdl.builtin.affine.AffineExpr.dim;
import static dev.irdl.builtin.affine.AffineExpr.symbol;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AffineTest {
  @Test
  void mapsAreBuiltFromExpressions() {
    assertThat(AffineMap.of(2, 1, dim(0).times(4).plus(dim(1)).minus(symbol(0))))
        .hasToString("(d0, d1)[s0] -> (d0 * 4 + d1 - s0)");
    assertThat(AffineMap.permutation(1, 0).isPermutation()).isTrue();
    assertThat(AffineMap.permutation(0, 1)).isEqualTo(AffineMap.identity(2));
    assertThatIllegalArgumentException().isThrownBy(() -> AffineMap.of(1, 0, dim(1)));
    assertThatIllegalArgumentException().isThrownBy(() -> dim(0).times(dim(1)));
  }

  /** An expression, and its value worked out with no simplifying. */
  private record Sample(AffineExpr expr, long value) {}

  private static Sample sample(Random random, int depth, long[] inputs) {
    if (depth == 0) {
      int which = random.nextInt(4);
      AffineExpr leaf = which < 2 ? dim(which) : which == 2 ? symbol(0) : constant(inputs[3]);
      return new Sample(leaf, inputs[which]);
    }
    Sample a = sample(random, depth - 1, inputs);
    Sample b = sample(random, random.nextInt(depth), inputs);
    boolean symbolic = random.nextInt(4) == 0;
    long k = symbolic ? inputs[2] : 1 + random.nextInt(8);
    AffineExpr positive = symbolic ? symbol(0) : constant(k);
    return switch (random.nextInt(6)) {
      case 0 -> new Sample(a.expr.plus(b.expr), a.value + b.value);
      case 1 -> new Sample(a.expr.minus(b.expr), a.value - b.value);
      case 2 -> new Sample(a.expr.times(positive), a.value * k);
      case 3 -> new Sample(a.expr.floorDiv(positive), Math.floorDiv(a.value, k));
      case 4 -> new Sample(a.expr.ceilDiv(positive), -Math.floorDiv(-a.value, k));
      default -> new Sample(a.expr.mod(positive), Math.floorMod(a.value, k));
    };
  }

  @Property(tries = 5000, seed = "22")
  void simplifyingPrintingAndReadingKeepTheValue(@ForAll long seed) {
    Random random = new Random(seed);
    long[] inputs = {
      random.nextInt(-50, 50), random.nextInt(-50, 50), random.nextInt(1, 9), random.nextInt(-9, 9)
    };
    Sample sample = sample(random, random.nextInt(1, 6), inputs);
    String text = AffineMapAttr.of(AffineMap.of(2, 1, sample.expr)).toString();
    AffineExpr read = Texts.parse(AffineMapAttr.class, text).map().results().get(0);
    assertThat(
            read.substitute(
                List.of(constant(inputs[0]), constant(inputs[1])), List.of(constant(inputs[2]))))
        .as(text)
        .isEqualTo(constant(sample.value));
  }

  @Test
  void flatteningGathersTerms() {
    AffineExpr x = AffineExpr.dim(0);
    AffineExpr n = AffineExpr.symbol(0);
    AffineExpr eight = AffineExpr.constant(8);

    assertThat(x.plus(2).times(3).plus(n).minus(x).flattened()).hasToString("d0 * 2 + s0 + 6");
    assertThat(x.times(6).plus(n.times(4)).floorDiv(eight).flattened())
        .hasToString("(d0 * 3 + s0 * 2) floordiv 4");
    assertThat(x.mod(eight).plus(x.floorDiv(eight).times(8)).flattened()).isEqualTo(x);
    for (AffineExpr kept :
        List.of(
            x.plus(1).times(n),
            x.plus(Long.MAX_VALUE).times(2),
            x.plus(1).mod(AffineExpr.constant(0)))) {
      assertThat(kept.flattened()).isEqualTo(kept);
    }
  }
}
