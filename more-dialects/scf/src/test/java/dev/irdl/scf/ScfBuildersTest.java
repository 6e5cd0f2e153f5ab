package dev.irdl.scf;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.attribute.Types.INDEX;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.check.F32;
import dev.irdl.check.I1;
import dev.irdl.check.I8;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScfBuildersTest {
  private static final Type TENSOR = RankedTensorType.of(F32, 4);

  private final Block block = new Block(List.of(INDEX, I1, F32, TENSOR));
  private final IrBuilder b = IrBuilder.atEnd(block);
  private final Value n = block.getArgument(0);
  private final Value flag = block.getArgument(1);
  private final Value x = block.getArgument(2);
  private final Value tensor = block.getArgument(3);

  @Test
  void aLoopInfersItsResultsAndArguments() {
    ForOp loop = Scf.forOp(b, n, n, n, x, flag);
    Scf.yieldOp(IrBuilder.atEnd(loop.block()), loop.carried());

    assertThat(loop.getResultTypes()).containsExactly(F32, I1);
    assertThat(loop.block().getArgumentTypes()).containsExactly(INDEX, F32, I1);
    assertThatOp(loop).isValid();
  }

  @Test
  void opsWithoutResultsAreValidAtOnce() {
    assertThatOp(Scf.forOp(b, n, n, n)).isValid();
    assertThatOp(Scf.ifOp(b, flag)).isValid();
    assertThatOp(Scf.indexSwitch(b, n, List.of(1L, 2L))).isValid();
    assertThatOp(Scf.parallel(b, List.of(n), List.of(n), List.of(n))).isValid();
    assertThatOp(Scf.forall(b, IndexList.of(4, 8))).isValid();
  }

  @Test
  void aConditionalHasAnElseBlockOnlyIfItNeedsOne() {
    IfOp plain = Scf.ifOp(b, flag);
    assertThat(plain.elseBlock()).isEmpty();
    assertThat(plain.ensureElseBlock()).isSameAs(plain.ensureElseBlock());
    assertThatOp(plain).isValid();

    IfOp valued = Scf.ifOp(b, flag, F32);
    Scf.yieldOp(IrBuilder.atEnd(valued.thenBlock()), x);
    Scf.yieldOp(IrBuilder.atEnd(valued.elseBlock().orElseThrow()), x);
    assertThatOp(valued).isValid();
  }

  @Test
  void aWhileLoopTakesItsArgumentsFromItsOperandsAndResults() {
    WhileOp loop = Scf.whileOp(b, List.of(flag), F32);
    Scf.condition(IrBuilder.atEnd(loop.beforeBlock()), loop.beforeBlock().getArgument(0), x);
    Scf.yieldOp(IrBuilder.atEnd(loop.afterBlock()), flag);

    assertThat(loop.afterBlock().getArgumentTypes()).containsExactly(F32);
    assertThatOp(loop).isValid();
  }

  @Test
  void aSwitchHasABlockForEachCase() {
    IndexSwitchOp choice = Scf.indexSwitch(b, n, List.of(7L, -1L), F32);
    choice.getRegions().forEach(region -> Scf.yieldOp(IrBuilder.atEnd(region.getEntry()), x));

    assertThat(choice.blockFor(-1)).isSameAs(choice.caseRegions().get(1).getEntry());
    assertThat(choice.blockFor(0)).isSameAs(choice.defaultRegion().getEntry());
    assertThatOp(choice).isValid();
  }

  @Test
  void aReductionHasABlockForEachValue() {
    ParallelOp loop = Scf.parallel(b, List.of(n), List.of(n), List.of(n), x);
    Block sum = Scf.reduce(IrBuilder.atEnd(loop.block()), x).reductions().get(0).getEntry();
    IrBuilder inner = IrBuilder.atEnd(sum);
    Scf.reduceReturn(inner, Arith.addf(inner, sum.getArgument(0), sum.getArgument(1)));

    assertThatOp(loop).isValid();
  }

  @Test
  void aForallMixesConstantsAndValues() {
    ForallOp loop = Scf.forall(b, IndexList.of(4).and(n), tensor);

    assertThat(loop.upperBounds().values()).containsExactly(n);
    assertThat(loop.steps().constants()).containsExactly(1L, 1L);
    assertThat(Value.typesOf(loop.shared())).containsExactly(TENSOR);
    assertThatOp(loop).isValid();
  }

  @Test
  void aRegionThatRunsOnceHasABlock() {
    ExecuteRegionOp once = Scf.executeRegion(b, F32);
    Scf.yieldOp(IrBuilder.atEnd(once.body().getEntry()), x);

    assertThatOp(once).isValid();
  }

  @Test
  void tripCountsAreExactAtTheEndsOfAType() {
    assertThat(loop(-128, 127, 1, false).tripCount()).contains(BigInteger.valueOf(255));
    assertThat(loop(100, 127, 100, false).tripCount()).contains(BigInteger.ONE);
    assertThat(loop(0, 200, 120, true).tripCount()).contains(BigInteger.TWO);
    assertThat(loop(0, 200, 120, false).tripCount()).contains(BigInteger.ZERO);
    assertThat(loop(0, 10, 0, false).tripCount()).contains(BigInteger.ZERO);
  }

  @Test
  void onlyALoopThatIsKnownToEndIsSpeculatable() {
    assertThat(loop(0, 10, 3, false).isSpeculatable()).isTrue();
    assertThat(loop(0, 10, 0, false).isSpeculatable()).isFalse();
    assertThat(Scf.forOp(b, n, n, n).isSpeculatable()).isFalse();
  }

  private ForOp loop(long lower, long upper, long step, boolean unsigned) {
    return Scf.forBuilder(
            Arith.constant(b, lower, I8),
            Arith.constant(b, upper, I8),
            Arith.constant(b, step, I8),
            List.of())
        .unsigned(unsigned)
        .insert(b);
  }
}
