package dev.irdl.scf.internal.rewrite;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Removes values from the ops of this dialect. That takes two steps, each a rewrite of its own: the
 * uses of a value are forwarded to an equal one, and then what has no uses is dropped.
 */
final class Pruning {
  private Pruning() {}

  /** Replaces the uses of a value, and returns whether there were any. */
  static boolean forward(Value from, Value to, Rewriter rewriter) {
    if (!from.hasUses() || from.equals(to)) {
      return false;
    }
    rewriter.replaceAllUses(from, to);
    return true;
  }

  /** Returns the places of the values that have no uses. */
  static BitSet unused(List<Value> values) {
    BitSet places = new BitSet();
    for (int i = 0; i < values.size(); i++) {
      places.set(i, !values.get(i).hasUses());
    }
    return places;
  }

  static boolean usesAllResults(Operation op) {
    boolean used = true;
    for (int i = 0; used && i < op.getResultCount(); i++) {
      used = op.getResult(i).hasUses();
    }
    return used;
  }

  /** Drops operands of an op, whose places are counted from an offset. */
  static void dropOperands(Operation op, int offset, BitSet places, Rewriter rewriter) {
    List<Value> operands = op.getOperands();
    List<Value> kept =
        Lists.concat(
            operands.subList(0, offset), Lists.without(Lists.from(operands, offset), places));
    rewriter.modify(op, () -> op.replaceOperands(kept));
  }

  /** Drops unused arguments of a block, whose places are counted from an offset. */
  static void dropArguments(Block block, int offset, BitSet places) {
    block.eraseArgumentsIf(
        argument -> argument.getIndex() >= offset && places.get(argument.getIndex() - offset));
  }

  /** Replaces an op with one that lacks some unused results. */
  static void dropResults(Operation op, BitSet places, Rewriter rewriter) {
    List<Region> regions = new ArrayList<>();
    for (int i = 0; i < op.getRegionCount(); i++) {
      regions.add(new Region());
    }
    Operation slimmer =
        rewriter.insert(
            OperationState.like(op)
                .resultTypes(Lists.without(op.getResultTypes(), places))
                .regions(regions)
                .create());
    for (int i = 0; i < op.getRegionCount(); i++) {
      slimmer.getRegion(i).takeBlocks(op.getRegion(i));
    }
    rewriter.replaceAllUses(Lists.without(op.getResults(), places), slimmer.getResults());
    rewriter.erase(op);
  }
}
