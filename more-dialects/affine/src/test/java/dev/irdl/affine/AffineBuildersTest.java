package dev.irdl.affine;

import static dev.irdl.builtin.affine.AffineExpr.dim;
import static dev.irdl.builtin.affine.AffineExpr.symbol;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Variable;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.VectorType;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.builtin.affine.IntegerSet;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.scf.Scf;
import dev.irdl.text.IrPrinter;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AffineBuildersTest {
  private static final IntegerSet EVEN =
      new IntegerSet(
          1, 0, List.of(new IntegerSet.Condition(dim(0).mod(AffineExpr.constant(2)), true)));

  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope f = Func.define(b, "f");
  private final Value n = f.parameter("n", Types.INDEX);
  private final Value zero = Arith.constant(b, 0, Types.INDEX);

  private Operation end(Value... results) {
    f.returns(results);
    f.end();
    module.end();
    assertThatOp(module.op()).isValid().roundTrips(Context.discover());
    return module.op();
  }

  private LongUnaryOperator compile(Value result) {
    new LowerAffine().run(end(result));
    return JvmCompiler.standard().compile(module.op()).as(LongUnaryOperator.class, "f");
  }

  @Test
  void loopsCarryValuesAndTellSymbolsFromDimensions() {
    // snippet: triangle
    ForScope rows = Affine.beginFor(b, 0, n);
    Value total = rows.carry("total", zero);
    ForScope columns = Affine.beginFor(b, rows.index(), n);
    Value sum = columns.carry("sum", total);
    Value cell =
        Affine.apply(
            b, AffineMap.of(2, 0, dim(0).times(10).plus(dim(1))), rows.index(), columns.index());
    columns.yield(Arith.addi(b, sum, cell));
    columns.end();
    rows.yield(columns.output());
    rows.end();
    // end snippet

    assertThat(columns.op().lowerBound()).isEqualTo(AppliedMap.identity(List.of(rows.index())));
    assertThat(columns.op().upperBound().symbols()).containsExactly(n);
    assertThat(compile(rows.output()).applyAsLong(3)).isEqualTo(1 + 2 + 11 + 12 + 22);
  }

  @Test
  void aConditionalTakesItsOutputsFromItsBranches() {
    IfScope choice =
        Affine.ifThenElse(
            b, EVEN, List.of(n), then -> then.yield(n), otherwise -> otherwise.yield(zero));

    LongUnaryOperator evenOrZero = compile(choice.output());
    assertThat(evenOrZero.applyAsLong(-4)).isEqualTo(-4);
    assertThat(evenOrZero.applyAsLong(-3)).isZero();
  }

  @Test
  void branchesThatDifferAreRefused() {
    IfScope choice = Affine.beginIf(b, EVEN, n);
    choice.yield(n);
    assertThatThrownBy(choice::end).hasMessageContaining("cannot end without an else branch");
    choice.beginElse();
    assertThatThrownBy(() -> choice.yield(n, n)).hasMessageContaining("from its else branch");
  }

  @Test
  void variablesPassThroughLoopsAndConditionals() {
    Variable sum = b.variable("sum", zero);
    Variable limit = b.variable("limit", n);
    Affine.forLoop(
        b,
        0,
        limit.get(),
        loop ->
            Affine.ifThen(
                b,
                EVEN,
                List.of(loop.index()),
                then -> sum.set(Arith.addi(b, sum.get(), loop.index()))));

    assertThat(compile(sum.get()).applyAsLong(7)).isEqualTo(2 + 4 + 6);
  }

  @Test
  void aVariableThatALoopChangesIsNoDimension() {
    Variable limit = b.variable("limit", n);
    Affine.forLoop(
        b,
        0,
        4,
        outer -> {
          Affine.forLoop(b, 0, limit.get(), inner -> {});
          limit.set(outer.index());
        });
    f.end();

    assertThatOp(f.op()).hasFault("as a dimension");
  }

  @Test
  void anAffineOpCannotBeLeftEarly() {
    ForScope loop = Affine.beginFor(b, 0, n);
    assertThatThrownBy(loop::breaks)
        .hasMessageContainingAll("'affine.for'", "cannot be left early");
    assertThatThrownBy(loop::continues).hasMessageContaining("cannot be left early");
    IfScope choice = Affine.beginIf(b, EVEN, loop.index());
    assertThatThrownBy(() -> f.returns(n))
        .hasMessageContainingAll("'affine.if'", "cannot be left early");
    choice.end();
    loop.end();

    assertThat(compile(n).applyAsLong(3)).isEqualTo(3);
  }

  @Test
  void anScfLoopWithinAnAffineLoopCanBeLeftEarly() {
    Variable count = b.variable("count", zero);
    Value one = Arith.constant(b, 1, Types.INDEX);
    Affine.forLoop(
        b,
        0,
        n,
        outer ->
            Scf.forLoop(
                b,
                zero,
                n,
                one,
                inner -> {
                  Scf.ifThen(
                      b,
                      Arith.cmpi(b, CmpIPredicate.EQ, inner.index(), outer.index()),
                      then -> inner.breaks());
                  count.set(Arith.addi(b, count.get(), one));
                }));

    assertThat(compile(count.get()).applyAsLong(4)).isEqualTo(1 + 2 + 3);
  }

  @Test
  void aStepMustBePositiveAndAMapNeedsItsOperands() {
    assertThatThrownBy(() -> Affine.beginFor(b, AppliedMap.of(0), AppliedMap.of(n), 0))
        .hasMessageContaining("must be positive");
    assertThatThrownBy(() -> AppliedMap.of(AffineMap.identity(2), n))
        .hasMessageContaining("an operand for each input");
  }

  @Test
  void accessesInferTheirMapsAndTypes() {
    Value grid = f.parameter("grid", MemRefType.of(List.of(8L, 8L), Types.F32));
    AppliedMap shifted = AppliedMap.of(AffineMap.of(0, 1, symbol(0).plus(1), symbol(0)), n);
    ParallelOp loop = Affine.parallel(b, IndexList.of(8).and(n));
    IrBuilder body = IrBuilder.before(loop.block().getTerminator());
    Value element = Affine.load(body, grid, loop.indices().get(1), loop.indices().get(0));
    Affine.store(body, element, grid, shifted);
    Affine.vectorStore(
        b, Affine.vectorLoad(b, VectorType.of(Types.F32, 4), grid, shifted), grid, n, zero);
    Affine.prefetch(b, grid, shifted, /* isWrite= */ false, 3);
    MappedMemRef tag = MappedMemRef.of(grid, zero, zero);
    DmaStartOp start = Affine.dmaStart(b, new MappedMemRef(grid, shifted), tag, tag, n, zero, n);
    Affine.dmaWait(b, start.tag(), start.count());

    assertThat(start.source().indices()).isEqualTo(shifted);
    assertThat(start.striding()).containsExactly(zero, n);
    assertThat(end().toString())
        .contains(
            "affine.parallel (%arg2, %arg3) = (0, 0) to (8, symbol(%arg0)) {",
            "affine.load %arg1[%arg3, %arg2] : memref<8x8xf32>",
            "%arg1[symbol(%arg0) + 1, symbol(%arg0)] : memref<8x8xf32>, vector<4xf32>",
            "read, locality<3>, data");
  }

  @Test
  void indicesAreSplitJoinedAndClamped() {
    List<Value> digits = Affine.delinearizeIndex(b, n, IndexList.of(10, 10));
    Value swapped =
        Affine.linearizeIndex(b, List.of(digits.get(1), digits.get(0)), IndexList.of(10));
    Value low = Affine.min(b, AffineMap.of(1, 0, dim(0), AffineExpr.constant(50)), swapped);

    LongUnaryOperator clamped =
        compile(Affine.max(b, AffineMap.of(1, 0, dim(0), AffineExpr.constant(20)), low));
    assertThat(LongStream.of(74, 47, 21).map(clamped)).containsExactly(47L, 50L, 20L);
  }

  @Test
  void theTextOfALoopKeepsTheLocationOfItsIndex() {
    ForScope loop = Affine.forLoop(b, 0, 4, body -> {});
    ((BlockArgument) loop.index()).setLocation(FileLocation.of("a.src", 3, 7));

    assertThat(IrPrinter.standard().withLocations().print(end()))
        .contains("affine.for %arg1 loc(\"a.src\":3:7) = 0 to 4");
  }
}
