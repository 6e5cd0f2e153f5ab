package dev.irdl.linalg;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I8;
import static dev.irdl.attribute.Types.INDEX;
import static dev.irdl.builtin.ShapedType.DYNAMIC;
import static dev.irdl.linalg.IteratorType.PARALLEL;
import static dev.irdl.linalg.IteratorType.REDUCTION;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.formula.Equation;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.scf.IfScope;
import dev.irdl.scf.Scf;
import dev.irdl.tensor.Tensor;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final FunctionScope f = Func.define(b, "f");

  private Value tensor(Type element, long... shape) {
    return f.parameter("t", RankedTensorType.of(element, shape));
  }

  private Value buffer(Type element, long... shape) {
    return f.parameter("m", Builtin.memRefType(Arrays.stream(shape).boxed().toList(), element));
  }

  private static List<String> namesIn(StructuredOp op) {
    return op.body().getEntry().getOperations().stream().map(Operation::getName).toList();
  }

  @AfterEach
  void allThatWasBuiltIsValid() {
    f.end();
    assertThatOp(f.op()).isValid().roundTrips(Context.discover());
  }

  @Test
  void aNamedOpGetsItsResultsMapsAndBody() {
    Value x = tensor(I8, 4, 8);
    Value y = tensor(I8, 8, 2);
    // snippet: named
    Value zeros =
        Linalg.fill(b, List.of(Arith.constant(b, 0, I32)), Tensor.empty(b, IndexList.of(4, 2), I32))
            .result();
    MatmulOp product = Linalg.matmul(b, List.of(x, y), zeros);
    // end snippet
    assertThat(product.result().getType()).hasToString("tensor<4x2xi32>");
    assertThat(product.maps()).contains(Linalg.maps("[m, k], [k, n] -> [m, n]"));
    assertThat(product.iteratorTypes()).containsExactly(PARALLEL, PARALLEL, REDUCTION);
    assertThat(product.loopSizes()).containsExactly(4L, 2L, 8L);
    assertThat(namesIn(product))
        .containsExactly("arith.extsi", "arith.extsi", "arith.muli", "arith.addi", "linalg.yield");
  }

  @Test
  void optionalMembersShapeTheMapsAndTheBody() {
    MatmulOp product =
        Linalg.matmulBuilder(List.of(buffer(I8, 8, 4), buffer(F32, 8)), List.of(buffer(F32, 4, 2)))
            .maps(Linalg.maps("[k, m], [k] -> [m, n]"))
            .cast(TypeFn.CAST_UNSIGNED)
            .insert(b);
    assertThat(namesIn(product)).startsWith("arith.uitofp", "arith.mulf");
    assertThatThrownBy(product::result).hasMessageContaining("has 0 results");

    WindowOp convolution =
        Linalg.conv1dNwcWcfBuilder(
                List.of(buffer(F32, 1, 9, 2), buffer(F32, 2, 2, 3)), List.of(buffer(F32, 1, 3, 3)))
            .strides(List.of(3L))
            .dilations(List.of(2L))
            .insert(b);
    assertThat(convolution.indexingMaps())
        .isEqualTo(Linalg.maps("[n, w * 3 + x * 2, c], [x, c, f] -> [n, w, f]"));
  }

  @Test
  void everyFormulaBuildsAValidOp() {
    List<OpDefinition> named =
        Linalg.dialect().opNames().stream()
            .map(name -> Linalg.dialect().findOp(name).orElseThrow())
            .filter(definition -> definition.hasTrait(Formula.Rule.class))
            .toList();
    assertThat(named).hasSize(84);
    for (OpDefinition definition : named) {
      Equation equation = definition.findTrait(Formula.Rule.class).orElseThrow().equation;
      List<Value> operands = new ArrayList<>();
      for (int i = 0; i <= equation.body().inputs(); i++) {
        int rank = equation.isElementwise() ? 0 : equation.maps().get(i).results().size();
        long[] shape = new long[rank];
        Arrays.fill(shape, DYNAMIC);
        Type element = elementFor(definition.name(), i);
        operands.add(
            rank == 0 && i < equation.body().inputs()
                ? f.parameter("s", element)
                : tensor(element, shape));
      }
      Value output = operands.remove(operands.size() - 1);
      Operation op =
          b.insert(new OpDraft(definition).set("inputs", operands).set("outputs", output).create());
      assertThat(op.getResultTypes()).containsExactly(output.getType());
      assertThat(((NamedOp) op).fitsSyntax()).isTrue();
    }
  }

  private static Type elementFor(String op, int operand) {
    if (op.endsWith("select") && operand == 0) {
      return Types.I1;
    }
    return op.endsWith("unsigned") || (op.contains("rng") && operand == 2) ? I32 : Types.F64;
  }

  @Test
  void anOpWithNoBodyForItsTypesIsRefusedAndLeavesNoUse() {
    Value integers = tensor(I32, 4);
    assertThatThrownBy(() -> Linalg.exp(b, List.of(integers), integers))
        .hasMessageContaining("BuildersTest.java")
        .hasMessageContaining("cannot build 'linalg.exp': cannot apply 'exp' to [i32]");
    assertThat(integers.hasUses()).isFalse();
  }

  @Test
  void elementwiseOpsAndContractions() {
    Value x = tensor(F32, 2, 3);
    assertThat(
            Linalg.elementwise(b, List.of(x, x), List.of(x), ElementwiseKind.POWF).indexingMaps())
        .containsExactly(AffineMap.identity(2), AffineMap.identity(2), AffineMap.identity(2));
    assertThat(
            Linalg.contract(
                    b, List.of(x, x), List.of(tensor(F32, 3)), Linalg.maps("[i, j], [i, j] -> [j]"))
                .iteratorTypes())
        .containsExactly(PARALLEL, REDUCTION);
  }

  @Test
  void aScopeBuildsAGenericOp() {
    Value matrix = tensor(F32, 4, 8);
    Value zeros = tensor(F32, 4);
    // snippet: generic
    BodyScope squares =
        Linalg.beginGeneric(b, List.of(matrix), List.of(zeros), Linalg.maps("[i, j] -> [i]"));
    try (squares) {
      squares.yield(Arith.addf(b, squares.out(0), Arith.mulf(b, squares.in(0), squares.in(0))));
    }
    Value sums = squares.output();
    // end snippet
    assertThat(sums.getType()).isEqualTo(zeros.getType());
    assertThat(squares.op().iteratorTypes()).containsExactly(PARALLEL, REDUCTION);
  }

  @Test
  void lambdasBuildMapsAndReductions() {
    Value x = tensor(F32, 2, 3);
    Value negated =
        Linalg.map(b, List.of(x), x, body -> body.yield(Arith.negf(b, body.in(0)))).output();
    BodyScope greatest =
        Linalg.reduce(
            b,
            List.of(negated),
            List.of(tensor(F32, 3)),
            List.of(0L),
            body -> body.yield(Arith.maximumf(b, body.out(0), body.in(0))));
    assertThat(greatest.op().iteratorTypes()).containsExactly(REDUCTION, PARALLEL);
    assertThat(namesIn(greatest.op())).containsExactly("arith.maximumf", "linalg.yield");
  }

  @Test
  void anIndexCanBeAskedForInANestedRegion() {
    Value flag = f.parameter("flag", Types.I1);
    try (BodyScope body = Linalg.beginMap(b, List.of(), buffer(INDEX, 2, 3))) {
      IfScope choice =
          Scf.ifThenElse(
              b,
              flag,
              then -> then.yield(body.index(0)),
              otherwise -> otherwise.yield(body.index(1)));
      body.yield(choice.output());
      assertThat(namesIn(body.op()))
          .containsExactly("linalg.index", "linalg.index", "scf.if", "linalg.yield");
    }
  }

  @Test
  void anIndexIsBelowTheSizeOfItsLoop() {
    Value index =
        Linalg.map(b, List.of(), buffer(INDEX, 5), body -> body.yield(body.index(0)))
            .op()
            .body()
            .getEntry()
            .getFirst()
            .getResult(0);
    assertThat(
            ((IndexOp) index.getDefiningOp()).rangeOf(index, operand -> IntegerRange.full(INDEX)))
        .isEqualTo(IntegerRange.signed(INDEX, 0, 4));
  }

  @Test
  void aScopeNamesMistakes() {
    BodyScope body = Linalg.beginMap(b, List.of(tensor(I8, 2)), tensor(F32, 2));
    assertThatThrownBy(() -> body.yield(body.in(0)))
        .hasMessageContaining("cannot yield (i8): its outputs hold (f32)");
    assertThatThrownBy(() -> body.in(1)).hasMessageContaining("has no input #1: it has 1");
    assertThatThrownBy(() -> body.index(1)).hasMessageContaining("has no loop #1");
    assertThatThrownBy(body::end).hasMessageContaining("cannot end without a yield");
    body.abandon();
  }

  @Test
  void mapsAreReadFromSubscripts() {
    assertThat(Linalg.maps("[], [x floordiv 2 + y] -> [y], [x]").stream().map(AffineMap::toString))
        .containsExactly(
            "(d0, d1) -> ()",
            "(d0, d1) -> (d1 floordiv 2 + d0)",
            "(d0, d1) -> (d0)",
            "(d0, d1) -> (d1)");
    assertThatThrownBy(() -> Linalg.maps("ij->i"))
        .hasMessageContaining("expected subscripts such as");
    assertThatThrownBy(() -> Linalg.maps("[i * j] -> [i, j]"))
        .hasMessageContaining("[i * j] are not affine");
  }

  @Test
  void newLayoutsGetTheirShapes() {
    Value x = tensor(F32, DYNAMIC, 6);
    assertThat(Linalg.transpose(b, x, List.of(1L, 0L)).getType()).hasToString("tensor<6x?xf32>");
    assertThat(Linalg.pack(b, x, List.of(1L), IndexList.of(3)).getType())
        .hasToString("tensor<?x2x3xf32>");
    IndexList tiles = IndexList.of(4).and(f.parameter("size", INDEX));
    Value packed = Linalg.pack(b, x, List.of(1L, 0L), tiles, Arith.constant(b, 0, F32));
    assertThat(packed.getType()).hasToString("tensor<?x2x4x?xf32>");
    assertThat(Linalg.unpack(b, packed, x, List.of(1L, 0L)).getType()).isEqualTo(x.getType());
    assertThatThrownBy(() -> Linalg.transpose(b, x, List.of(0L, 2L)))
        .hasMessageContaining("needs distinct dimensions below 2");
  }

  @Test
  void otherOpsTakeTheirResultsFromTheirOutputs() {
    Value x = tensor(F32, 2, 3);
    assertThat(Linalg.broadcast(b, tensor(F32, 3), x, List.of(0L)).result().getType())
        .isEqualTo(x.getType());
    assertThat(Linalg.softmax(b, x, x, 1).getResultTypes()).containsExactly(x.getType());
    Value filter = tensor(F32, 4, 4, 5, 2);
    Value tiles = tensor(F32, 4, 4, 1, 1, 2, 5);
    Value image = tensor(F32, 2, 2, 2, 5);
    WinogradTile tile = WinogradTile.F_2_3;
    assertThat(
            List.of(
                Linalg.winogradFilterTransform(b, tensor(F32, 2, 3, 3, 5), filter, tile).getType(),
                Linalg.winogradInputTransform(b, tensor(F32, 2, 4, 4, 5), tiles, tile).getType(),
                Linalg.winogradOutputTransform(b, tiles, image, tile).getType()))
        .isEqualTo(Value.typesOf(List.of(filter, tiles, image)));
  }

  @Test
  void anOutputIsReadOnlyIfTheBodyUsesIt() {
    Value from = buffer(F32, 4);
    Value to = buffer(F32, 4);
    Value sum = buffer(F32);
    assertThat(Linalg.copy(b, List.of(from), to).effects())
        .containsExactly(Effect.read(from), Effect.write(to));
    assertThat(Linalg.dot(b, List.of(from, to), sum).effects())
        .endsWith(Effect.read(sum), Effect.write(sum));
    Value x = tensor(I32, 4);
    assertThat(Effects.isSpeculatable(Linalg.add(b, List.of(x, x), x))).isTrue();
    assertThat(Effects.isSpeculatable(Linalg.div(b, List.of(x, x), x))).isFalse();
  }
}
