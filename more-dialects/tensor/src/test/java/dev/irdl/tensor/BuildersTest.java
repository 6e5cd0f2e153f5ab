package dev.irdl.tensor;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.Window;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.InParallelOp;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope function = Func.define(b, "f");
  private final Value n = function.parameter("n", Types.INDEX);
  private final Value x = function.parameter("x", Types.F32);
  private final Value matrix = function.parameter("matrix", RankedTensorType.of(Types.F32, 8, 6));

  @AfterEach
  void whatWasBuiltIsValid() {
    function.close();
    module.close();
    assertThatOp(module.op()).roundTrips(Context.discover());
  }

  private static void assertType(Value value, String shape) {
    assertThat(value.getType()).hasToString("tensor<" + shape + ">");
  }

  @Test
  void newTensorsTakeTheirShapeFromConstantsAndValues() {
    IndexList shape = IndexList.of(4).and(n);
    assertType(Tensor.empty(b, shape, Types.I8), "4x?xi8");
    assertType(Tensor.splat(b, x, shape), "4x?xf32");
    assertType(Tensor.fromElements(b, x, x, x), "3xf32");
    assertType(
        Tensor.generate(b, shape, (inside, at) -> Arith.addi(inside, at.get(1), n)), "4x?xindex");
  }

  @Test
  void elementsHaveTheTypeThatTheTensorHolds() {
    assertThat(Tensor.extract(b, matrix, n, n).getType()).isEqualTo(Types.F32);
    assertType(Tensor.insert(b, x, matrix, n, n), "8x6xf32");
    assertThatThrownBy(() -> Tensor.insert(b, n, matrix, n, n))
        .hasMessageContaining("elements are index");
  }

  @Test
  void aSliceMayDropSizesOfOne() {
    Window row = Window.of(IndexList.of(n).and(0), IndexList.of(1).and(n));
    assertType(Tensor.extractSlice(b, matrix, row), "1x?xf32");
    Value slice = Tensor.extractSlice(b, matrix, row, 0);
    assertType(slice, "?xf32");
    assertType(Tensor.insertSlice(b, slice, matrix, row), "8x6xf32");
    assertThatThrownBy(() -> Tensor.extractSlice(b, matrix, row, 1))
        .hasMessageContaining("only a size of 1 can go");
  }

  @Test
  void aThreadWritesItsSlice() {
    ForallOp loop =
        (ForallOp)
            Walk.preOrder(
                    IrParser.of(Context.discover())
                        .parse(
                            """
      %t = tensor.empty() : tensor<4xf32>
      %r = scf.forall (%i) in (1) shared_outs(%o = %t) -> (tensor<4xf32>) { scf.forall.in_parallel {} }
      """))
                .get(2);
    Value shared = loop.shared().get(0);
    IrBuilder writes = IrBuilder.atEnd(((InParallelOp) loop.body().getEntry().getLast()).block());
    assertThat(
            Tensor.parallelInsertSlice(
                    writes, shared, shared, Window.of(IndexList.of(0), IndexList.of(4)))
                .destinations())
        .containsExactly(shared);
    assertThatOp(loop.getParentOp()).isValid();
  }

  @Test
  void joiningAndPaddingAddSizes() {
    Value rows = Tensor.empty(b, IndexList.of(2).and(n), Types.F32);
    assertType(Tensor.concat(b, 0, List.of(rows, matrix)), "10x6xf32");
    assertType(Tensor.pad(b, matrix, IndexList.of(1).and(n), IndexList.of(2, 0), x), "11x?xf32");
    assertThatThrownBy(() -> Tensor.concat(b, 1, List.of(rows, matrix)))
        .hasMessageContaining("the sizes 2 and 8");
    assertThatThrownBy(() -> Tensor.pad(b, matrix, IndexList.of(1), IndexList.of(1), x))
        .hasMessageContaining("each dimension");
  }

  @Test
  void reshapesFollowTheirGroups() {
    assertType(Tensor.collapseShape(b, matrix, DimensionGroups.of(2)), "48xf32");
    assertType(
        Tensor.expandShape(b, matrix, DimensionGroups.of(1, 2), IndexList.of(8, 2, 3)),
        "8x2x3xf32");
    assertType(Tensor.reshape(b, matrix, Tensor.fromElements(b, n, n, n)), "?x?x?xf32");
    assertType(Tensor.reshape(b, matrix, Tensor.splat(b, n, IndexList.of(n))), "*xf32");
    assertThatThrownBy(
            () -> Tensor.expandShape(b, matrix, DimensionGroups.of(1, 2), IndexList.of(8, 2, 4)))
        .hasMessageContaining("[8, 8]");
    assertThatThrownBy(() -> Tensor.collapseShape(b, x, DimensionGroups.of()))
        .hasMessageContaining("expected a ranked tensor");
  }

  @Test
  void scatteringTakesWhatGatheringGives() {
    Value rows = Tensor.splat(b, n, IndexList.of(3, 1));
    Value picked = Tensor.gather(b, matrix, rows, List.of(0L));
    assertType(picked, "3x6xf32");
    assertType(Tensor.scatter(b, picked, matrix, rows, List.of(0L)), "8x6xf32");
  }

  @Test
  void aSizeIsBoundedByTheDimensionsThatMayBeMeant() {
    DimOp size = (DimOp) Tensor.dim(b, matrix, n).getDefiningOp();
    assertThat(size.rangeOf(size.result(), index -> IntegerRange.full(Types.INDEX)))
        .isEqualTo(IntegerRange.signed(Types.INDEX, 6, 8));
    DimOp unknown = (DimOp) Tensor.dim(b, Tensor.splat(b, x, IndexList.of(n)), 0).getDefiningOp();
    assertThat(unknown.rangeOf(unknown.result(), index -> IntegerRange.constant(Types.INDEX, 0)))
        .isEqualTo(IntegerRange.signed(Types.INDEX, 0, Long.MAX_VALUE));
  }
}
