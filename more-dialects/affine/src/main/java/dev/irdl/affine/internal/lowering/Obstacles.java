package dev.irdl.affine.internal.lowering;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.AppliesMaps;
import dev.irdl.affine.DmaOp;
import dev.irdl.affine.MapOp;
import dev.irdl.affine.MappedMemRef;
import dev.irdl.affine.ParallelOp;
import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.ir.Operation;
import dev.irdl.memref.AtomicKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the valid ops of this dialect that the others cannot express. */
final class Obstacles {
  private Obstacles() {}

  static void requireNone(Operation op) {
    if (op instanceof AppliesMaps user) {
      user.appliedMaps().forEach(applied -> requireDivisors(op, applied));
    } else if (op instanceof MapOp extreme) {
      requireDivisors(op, extreme.applied());
    }
    if (op instanceof ParallelOp loop) {
      if (!loop.alwaysEnds()) {
        throw op.error("cannot be lowered, as it has a step that is not positive");
      }
      reductionsOf(loop);
    } else if (op instanceof DmaOp transfer) {
      requireTransfer(transfer);
    }
  }

  private static void requireDivisors(Operation op, AppliedMap applied) {
    if (!Evaluation.allDivisors(
        applied.map(),
        divisor -> !(divisor instanceof AffineExpr.Constant constant) || constant.value() > 0)) {
      throw op.error(
          "cannot be lowered, as " + applied.map() + " has a divisor that is not positive");
    }
  }

  static List<Reduction> reductionsOf(ParallelOp op) {
    List<Reduction> reductions = new ArrayList<>();
    for (AtomicKind kind : op.reductions()) {
      Type type = op.getResult(reductions.size()).getType();
      reductions.add(
          Reduction.of(kind, type)
              .orElseThrow(
                  () ->
                      op.error(
                          "cannot be lowered, as arith cannot reduce "
                              + type
                              + " by '"
                              + kind.name().toLowerCase(Locale.ROOT)
                              + "'")));
    }
    return reductions;
  }

  private static void requireTransfer(DmaOp op) {
    for (MappedMemRef element : op.elements()) {
      Type type = element.memref().getType();
      if (((MemRefType) type).rank() != element.indices().results().size()) {
        throw op.error("cannot be lowered without one index for each dimension of " + type);
      }
    }
    if (!op.numbers().stream().allMatch(number -> number.getType().equals(Types.INDEX))) {
      throw op.error("cannot be lowered, as its count or a stride is not an index");
    }
  }
}
