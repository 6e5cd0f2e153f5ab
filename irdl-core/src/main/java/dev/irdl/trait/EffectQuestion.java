package dev.irdl.trait;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A yes-or-no question about effects. It holds for an op if it holds for the op itself and, where
 * the op takes on the effects of its regions, for every op nested in it.
 */
enum EffectQuestion {
  /** The op only reads, or works on buffers that it allocates itself. */
  LEAVES_NO_TRACE,
  /** The op neither reads nor writes. */
  HAS_NO_EFFECT,
  /** The op always ends, and is defined for all operands. */
  CANNOT_TRAP;

  /**
   * Answers for an op.
   *
   * @param known a cache of answers for ops with regions, which this call reads and fills
   */
  boolean holdsFor(Operation root, @Nullable Map<Operation, Boolean> known) {
    if (root.getRegionCount() == 0) {
      return holdsAlone(root);
    }
    Operation op = root;
    while (op != null) {
      Boolean answer =
          (known != null && op.getRegionCount() > 0 && !op.equals(root)) ? known.get(op) : null;
      if (!(answer != null ? answer : holdsAlone(op))) {
        if (known != null) {
          refuteAround(op, root, known);
        }
        return false;
      }
      op = answer == null && looksInside(op) ? Walk.next(op, root) : Walk.skip(op, root);
    }
    if (known != null) {
      known.put(root, true);
    }
    return true;
  }

  private static void refuteAround(
      Operation culprit, Operation root, Map<Operation, Boolean> known) {
    for (Operation op = culprit; !op.equals(root); op = requireNonNull(op.getParentOp())) {
      known.put(requireNonNull(op.getParentOp()), false);
    }
  }

  private boolean looksInside(Operation op) {
    return op.getRegionCount() > 0
        && (EffectModel.ALL.get(op).isRecursive()
            || (this == CANNOT_TRAP && op.as(Speculatable.class).isPresent()));
  }

  private static boolean mayRunForever(Operation op) {
    if (op.as(LoopLike.class).filter(loop -> !loop.alwaysEnds()).isPresent()) {
      return true;
    }
    for (int i = 0; i < op.getRegionCount(); i++) {
      if (op.getRegion(i).getBlockCount() > 1 && branchesBack(op.getRegion(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean branchesBack(Region region) {
    Set<Block> passed = new HashSet<>();
    for (Block block : region) {
      passed.add(block);
      if (!Collections.disjoint(passed, block.getSuccessors())) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsAlone(Operation op) {
    if (this != HAS_NO_EFFECT && looksInside(op) && mayRunForever(op)) {
      return false;
    }
    if (this == CANNOT_TRAP) {
      Speculatable conditional = op.as(Speculatable.class).orElse(null);
      return conditional != null ? conditional.isSpeculatable() : op.hasTrait(Pure.class);
    }
    return allows(EffectModel.ALL.get(op).stated(op));
  }

  /** Answers for the effects that an op has by itself, which are null if they may be any. */
  boolean allows(@Nullable List<Effect> effects) {
    return effects != null
        && (effects.isEmpty() || (this == LEAVES_NO_TRACE && leaveNoTrace(effects)));
  }

  private static boolean leaveNoTrace(List<Effect> effects) {
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      if (effect.kind() != Effect.Kind.READ && !allocates(effects, effect.target())) {
        return false;
      }
    }
    return true;
  }

  private static boolean allocates(List<Effect> effects, @Nullable Value buffer) {
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      if (effect.kind() == Effect.Kind.ALLOCATE
          && buffer instanceof OpResult
          && buffer.equals(effect.target())) {
        return true;
      }
    }
    return false;
  }
}
