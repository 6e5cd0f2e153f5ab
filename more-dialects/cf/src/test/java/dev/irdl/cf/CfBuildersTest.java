package dev.irdl.cf;

import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import java.util.List;
import org.junit.jupiter.api.Test;

class CfBuildersTest {
  private final Region region = new Region();
  private final Block entry = region.append(new Block(List.of(I1, I8)));
  private final Block plain = region.append(new Block());
  private final Block pair = region.append(new Block(List.of(I1, I8)));
  private final Value flag = entry.getArgument(0);
  private final Value key = entry.getArgument(1);
  private final IrBuilder b = IrBuilder.atEnd(entry);

  @Test
  void aBranchForwardsItsArguments() {
    BranchOp jump = Cf.br(b, pair, flag, key);

    assertThat(jump.getEdge(0).getOperands()).contains(List.of(flag, key));
    assertThatOp(jump).isValid();
  }

  @Test
  void aConditionalBranchNeedsNoListsForPlainBlocks() {
    assertThatOp(Cf.condBr(b, flag, plain, plain)).isValid();
  }

  @Test
  void aConditionalBranchTakesWeights() {
    CondBranchOp branch =
        Cf.condBrBuilder(flag, plain, List.of(), pair, List.of(flag, key))
            .weights(List.of(9, 1))
            .insert(b);

    assertThat(branch.weights()).contains(List.of(9, 1));
    assertThatOp(branch).isValid();
  }

  @Test
  void aSwitchTakesItsCasesAsNestedLists() {
    SwitchOp choice =
        Cf.switchOp(
            b,
            key,
            plain,
            List.of(),
            List.of(-1L, 4L),
            List.of(pair, plain),
            List.of(List.of(flag, key), List.of()));

    assertThat(choice.caseArguments()).containsExactly(List.of(flag, key), List.of());
    assertThat(choice.edgeFor(IntegerAttr.of(255, I8)).getTarget()).isSameAs(pair);
    assertThat(choice.edgeFor(IntegerAttr.of(5, I8)).getIndex()).isZero();
    assertThatOp(choice).isValid();
  }

  @Test
  void aSwitchRefusesCasesThatDoNotFit() {
    assertThatThrownBy(
            () ->
                Cf.switchOp(
                    b, key, plain, List.of(), List.of(1L, 2L), List.of(plain), List.of(List.of())))
        .hasMessageContaining("2 case values, 1 destinations");
    assertThatThrownBy(
            () ->
                Cf.switchOp(
                    b, key, plain, List.of(), List.of(300L), List.of(plain), List.of(List.of())))
        .hasMessageContaining("out of range for i8");
    assertThat(entry.isEmpty()).isTrue();
  }

  @Test
  void anAssertionCannotBeRemoved() {
    AssertOp check = Cf.assertOp(b, flag, "must hold");

    assertThat(check.message()).isEqualTo("must hold");
    assertThat(check.effects()).extracting(Effect::kind).containsExactly(Effect.Kind.THROW);
  }
}
