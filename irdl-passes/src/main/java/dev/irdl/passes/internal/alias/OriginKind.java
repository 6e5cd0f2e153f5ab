package dev.irdl.passes.internal.alias;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.AliasAnalysis;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** Where a buffer comes from, as far as that tells it from others. */
public enum OriginKind {
  /** An allocation that does not escape. */
  LOCAL,
  /** Any other allocation. */
  ESCAPED,
  /** A parameter of the function, which is older than all that the function allocates. */
  PARAMETER,
  /** Anything else, such as a pointer that is loaded or a block argument. */
  UNKNOWN;

  /** Returns the kind of a value that is no view. */
  public static OriginKind of(Value origin, AliasAnalysis aliases) {
    return aliases.escapes(origin) ? atWorst(origin) : LOCAL;
  }

  /** Returns the kind of a value that is no view, taking any allocation to escape. */
  static OriginKind atWorst(Value origin) {
    if (origin instanceof BlockArgument argument) {
      Operation holder = argument.getBlock().getParentOp();
      // A function that is not isolated may be given what it also sees around it.
      return argument.getBlock().isEntry()
              && holder != null
              && holder.hasTrait(IsolatedFromAbove.class)
              && holder.as(FunctionLike.class).isPresent()
          ? PARAMETER
          : UNKNOWN;
    }
    Operation op = requireNonNull(origin.getDefiningOp());
    return Effects.own(op).orElse(List.of()).contains(Effect.allocate(origin))
            || op.as(VariableSlot.class).filter(slot -> slot.slot().equals(origin)).isPresent()
        ? ESCAPED
        : UNKNOWN;
  }

  /** Returns whether two different origins, of this kind and another, may share memory. */
  public boolean mayOverlap(OriginKind other) {
    return switch (this) {
      case LOCAL -> false;
      case ESCAPED -> other == UNKNOWN;
      case PARAMETER -> other == PARAMETER || other == UNKNOWN;
      case UNKNOWN -> other != LOCAL;
    };
  }
}
