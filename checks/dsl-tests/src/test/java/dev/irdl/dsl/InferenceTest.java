package dev.irdl.dsl;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.F64;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.attribute.Types.INDEX;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dsl.kit.Colour;
import dev.irdl.dsl.kit.Control;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No builder asks for a type that can be derived, and each says why when it cannot be. */
final class InferenceTest {
  private final Block block =
      new Block(List.of(I32, F32, Kit.vecType(2, F32), Kit.vecType(31, F32), Kit.pair(F64)));
  private final IrBuilder b = IrBuilder.atEnd(block);
  private final Value integer = block.getArgument(0);
  private final Value real = block.getArgument(1);
  private final Value pair = block.getArgument(2);

  @Test
  void fromAFixedType() {
    assertThat(Kit.token(b).getType()).isEqualTo(Kit.tokenType());
    assertThat(Kit.blush(b).getType()).isEqualTo(Kit.paintedType(Colour.RED, 3));
    assertThat(Kit.countedBuilder(2).flag(true).build().getResultTypes())
        .containsExactly(I1, INDEX, INDEX);
  }

  @Test
  void fromAVariable() {
    assertThat(Kit.add(b, integer, integer).getType()).isEqualTo(I32);
    assertThat(Kit.sum(b, real, real, real).getType()).isEqualTo(F32);
  }

  @Test
  void outOfAndIntoAParameter() {
    assertThat(Kit.first(b, pair).getType()).isEqualTo(F32);
    assertThat(Kit.twice(b, integer).getType()).isEqualTo(Kit.vecType(2, I32));
  }

  @Test
  void fromThePropertysType() {
    assertThat(Kit.constant(b, IntegerAttr.of(1, INDEX)).getType()).isEqualTo(INDEX);
  }

  @Test
  void fromAMethod() {
    assertThat(Kit.append(b, pair, pair).getType()).isEqualTo(Kit.vecType(4, F32));
  }

  @Test
  void onOpsWithRegionsWhoseEntryArgumentsFollowToo() {
    Control.Mapped map = Kit.map(b, real);
    assertThat(map.output().getType()).isEqualTo(F32);
    assertThat(map.body().getEntry().getArgumentTypes()).containsExactly(INDEX, F32);

    Control.Loop loop = Kit.loop(b, integer, real);
    assertThat(loop.getResultTypes()).containsExactly(I32, F32);
    assertThat(loop.body().getEntry().getArgumentTypes()).containsExactly(I32, F32);
    assertThat(Kit.loop(b).body().getEntry().getTerminator()).isInstanceOf(Control.Yield.class);
  }

  @Test
  void fromOptionalMembersWhetherSetOrNot() {
    assertThat(Kit.widen(b).output()).isEmpty();
    assertThat(Kit.widenBuilder().input(real).build().getResultTypes())
        .containsExactly(Kit.vecType(2, F32));
    assertThat(Kit.widenBuilder().input(real).factor(5).build().getResultTypes())
        .containsExactly(Kit.vecType(5, F32));
    assertThat(
            Kit.widenBuilder()
                .input(real)
                .withAttribute("factor", IntegerAttr.of(6, I32))
                .build()
                .getResultTypes())
        .containsExactly(Kit.vecType(6, F32));
  }

  @Test
  void aBuilderThatIsUsedAgainInfersAgain() {
    var builder = Kit.widenBuilder().input(real);
    builder.build();
    assertThat(builder.factor(3).build().getResultTypes()).containsExactly(Kit.vecType(3, F32));
  }

  @Test
  void anEmptyVariadicNamesTheOpAndTheMembers() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.sumBuilder(List.of()).build())
        .withMessage(
            "cannot build 'kit.sum': cannot infer the type of result 'total': there is nothing in operand 'terms' to take it from");
    assertThatOp(Kit.sumBuilder(List.of()).withResultTypes("total", List.of(I64)).build())
        .isValid();
  }

  @Test
  void aMethodThatFailsNamesTheOpAndTheMemberAndLeavesNothingBehind() {
    assertThatExceptionOfType(DiagnosticException.class)
        .isThrownBy(() -> Kit.append(b, pair, block.getArgument(4)))
        .withMessageContaining("'kit.append'")
        .withMessageEndingWith("cannot infer the type of result 'whole': the elements differ");
    assertThatExceptionOfType(DiagnosticException.class)
        .isThrownBy(() -> Kit.append(b, pair, block.getArgument(3)))
        .withMessageContainingAll(
            "'kit.append'", "result 'whole'", "parameter 'size' must be from 0 to 32, but is 33");
    assertThat(block.isEmpty()).isTrue();
    assertThat(pair.hasUses()).isFalse();
  }

  @Test
  void anUnfitInputIsNamedBeforeAnythingIsInferredFromIt() {
    assertThatExceptionOfType(DiagnosticException.class)
        .isThrownBy(() -> Kit.first(b, integer))
        .withMessageContainingAll(
            "'kit.first'", "operand 'vector' must be !kit.vec<anything, f32 or f64>, but is i32");
  }
}
