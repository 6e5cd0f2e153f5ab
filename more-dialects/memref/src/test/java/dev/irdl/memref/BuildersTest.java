package dev.irdl.memref;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.INDEX;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private final IrBuilder b = new IrBuilder();
  private final ModuleScope module = Builtin.beginModule(b);
  private final FunctionScope function = Func.define(b, "f");
  private final Value n = function.parameter("n", INDEX);
  private final Value matrix = function.parameter("matrix", MemRefType.of(F32, 8, 16));

  @AfterEach
  void whatWasBuiltIsValid() {
    function.close();
    module.close();
    assertThatOp(module.op()).roundTrips(Context.discover());
  }

  private static void assertType(Value value, String type) {
    assertThat(value.getType()).hasToString(type);
  }

  private void assertRefused(Runnable mistake, String message) {
    String before = module.op().toString();
    assertThatThrownBy(mistake::run).hasMessageContaining(message);
    assertThat(module.op()).hasToString(before);
  }

  @Test
  void allocationsTakeTheirShapeFromConstantsAndValues() {
    assertType(MemRef.alloc(b, F32, IndexList.of(4).and(n)), "memref<4x?xf32>");
    assertType(MemRef.alloca(b, I32, IndexList.of(n)), "memref<?xi32>");
    assertType(MemRef.alloca(b, MemRefType.of(I32)), "memref<i32>");
    Value row = MemRef.alloc(b, MemRefType.of(F32, 4));
    assertType(MemRef.realloc(b, MemRef.realloc(b, row, n), 9), "memref<9xf32>");
  }

  @Test
  void accessesYieldTheElementType() {
    Value element = MemRef.load(b, matrix, n, n);
    assertType(element, "f32");
    assertThat(MemRef.store(b, element, matrix, n, n).indices()).containsExactly(n, n);
    assertType(MemRef.atomicRmw(b, AtomicKind.ADDF, element, matrix, List.of(n, n)), "f32");
    assertType(
        MemRef.genericAtomicRmw(
            b, matrix, List.of(n, n), (in, old) -> Arith.mulf(in, old, element)),
        "f32");
  }

  @Test
  void subviewsInferTheirLayout() {
    assertType(
        MemRef.subview(b, matrix, IndexList.of(2, 4), IndexList.of(3).and(n)),
        "memref<3x?xf32, strided<[16, 1], offset: 36>>");
    assertType(
        MemRef.subview(
            b, matrix, IndexList.of(n).and(0), IndexList.of(1, 8), IndexList.of(1, 2), 0),
        "memref<8xf32, strided<[2], offset: ?>>");
  }

  @Test
  void subviewsNeedAnEntryForEachDimensionAndDropOnlyUnitOnes() {
    IndexList ones = IndexList.of(1, 1);
    assertRefused(() -> MemRef.subview(b, matrix, IndexList.of(0), ones), "offsets of length 2");
    assertRefused(
        () -> MemRef.subview(b, matrix, ones, IndexList.of(1, 2), ones, 1),
        "cannot drop dimension 1");
    assertRefused(
        () -> MemRef.subview(b, matrix, ones, ones, ones, -1), "cannot drop dimension -1");
    assertRefused(() -> MemRef.subview(b, n, ones, ones), "expected a ranked memref");
  }

  @Test
  void regroupingInfersShapeAndStrides() {
    assertType(MemRef.collapseShape(b, matrix, Reassociation.of(2)), "memref<128xf32>");
    Value transposed = MemRef.transpose(b, matrix, 1, 0);
    assertType(transposed, "memref<16x8xf32, strided<[1, 16]>>");
    assertType(
        MemRef.expandShape(b, transposed, Reassociation.of(1, 2), IndexList.of(16, 2, 4)),
        "memref<16x2x4xf32, strided<[1, 64, 16]>>");
    assertRefused(() -> MemRef.collapseShape(b, transposed, Reassociation.of(2)), "gaps");
  }

  @Test
  void regroupingNeedsGroupsThatFit() {
    assertRefused(() -> MemRef.collapseShape(b, matrix, Reassociation.of(3)), "each dimension");
    assertRefused(
        () -> MemRef.expandShape(b, matrix, Reassociation.of(1, 2), IndexList.of(8, 3, 5)),
        "do not expand");
    assertRefused(() -> MemRef.transpose(b, matrix, 0), "names each dimension");
  }

  @Test
  void groupsAreFoundBetweenStaticShapes() {
    assertThat(Reassociation.between(List.of(2L, 3L, 4L, 1L), List.of(6L, 4L)))
        .contains(Reassociation.of(2, 2));
    assertThat(Reassociation.between(List.of(1L, 1L), List.of())).contains(Reassociation.of());
    assertThat(Reassociation.between(List.of(2L, 3L), List.of(3L, 2L))).isEmpty();
  }

  @Test
  void castsAndViewsKeepTheMemorySpace() {
    Value bytes =
        MemRef.memorySpaceCast(
            b,
            MemRef.alloc(b, Types.I8, IndexList.of(64)),
            Optional.of(IntegerAttr.of(3, Types.I64)));
    Value floats = MemRef.view(b, bytes, n, F32, IndexList.of(2).and(n));
    assertType(floats, "memref<2x?xf32, 3>");
    assertType(
        MemRef.reinterpretCast(b, floats, IndexList.of(n), IndexList.of(4), IndexList.of(2)),
        "memref<4xf32, strided<[2], offset: ?>, 3>");
    assertType(MemRef.extractStridedMetadata(b, floats).base(), "memref<f32, 3>");
  }

  @Test
  void reshapeHasARankIfItsShapeHasAFixedLength() {
    assertType(
        MemRef.reshape(b, matrix, MemRef.alloca(b, INDEX, IndexList.of(3))), "memref<?x?x?xf32>");
    assertType(
        MemRef.reshape(b, matrix, MemRef.alloca(b, INDEX, IndexList.of(n))), "memref<*xf32>");
  }

  @Test
  void metadataHasASizeAndAStrideForEachDimension() {
    ExtractStridedMetadataOp parts = MemRef.extractStridedMetadata(b, matrix);
    assertThat(parts.sizes()).hasSize(2);
    assertThat(parts.strides()).hasSize(2);
    assertType(MemRef.dim(b, matrix, 1), "index");
  }

  @Test
  void aScopeTakesItsResultsFromItsBody() {
    AllocaScopeOp scope =
        MemRef.allocaScope(
            b, in -> List.of(MemRef.load(in, MemRef.alloca(in, MemRefType.of(I32)))));
    assertThat(scope.getResultTypes()).containsExactly(I32);
  }

  @Test
  void aTransferGivesItsPartsBack() {
    IndexedMemRef source = IndexedMemRef.of(matrix, n, n);
    IndexedMemRef target = IndexedMemRef.of(MemRef.alloc(b, MemRefType.of(F32, 128)), n);
    IndexedMemRef tag = IndexedMemRef.of(MemRef.alloc(b, MemRefType.of(I32)));
    Value count = Arith.constant(b, 16, INDEX);
    DmaStartOp start = MemRef.dmaStart(b, source, target, count, tag, n, count);
    assertThat(List.of(start.source(), start.target(), start.tag()))
        .containsExactly(source, target, tag);
    assertThat(start.count()).isSameAs(count);
    assertThat(start.striding()).containsExactly(n, count);
    assertThat(MemRef.dmaStart(b, source, target, count, tag).striding()).isEmpty();
    assertRefused(() -> IndexedMemRef.of(matrix, n), "one index for each dimension");
  }

  @Test
  void aGlobalTakesItsTypeFromItsElements() {
    GlobalOp table =
        MemRef.constantGlobal(
            IrBuilder.before(function.op()),
            "table",
            DenseElementsAttr.splat(RankedTensorType.of(List.of(3L), I32), IntegerAttr.of(7, I32)));
    assertThatOp(table)
        .printsAs("memref.global \"private\" constant @table : memref<3xi32> = dense<7>");
    assertType(MemRef.getGlobal(b, table), "memref<3xi32>");
  }
}
