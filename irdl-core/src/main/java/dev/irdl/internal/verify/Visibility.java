package dev.irdl.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.verify.Dominance;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks that operands are defined on every path to their use, and not outside an isolated op. */
final class Visibility {
  /** Through how many ops it is cheaper to climb than to ask {@link Ancestors}. */
  private static final int NEAR = 8;

  private final Operation root;
  private final Dominance dominance = new Dominance();

  Visibility(Operation root) {
    this.root = root;
  }

  /** Returns true for a visible value, but for rare cases that {@link #checkOperand} decides. */
  private boolean isPlain(Value value, Operation user, @Nullable Block block) {
    Block home = value.getBlock();
    return home != null && (home == block ? precedes(value, user) : reaches(value, home, user));
  }

  private static boolean precedes(Value value, Operation neighbour) {
    Operation source = value.getDefiningOp();
    return source == null || source.isBefore(neighbour);
  }

  private boolean reaches(Value value, Block home, Operation user) {
    Region region = home.getRegion();
    Operation anchor = region == null ? null : anchorIn(region, user);
    if (anchor == null) {
      return false;
    }
    return anchor.getBlock() == home
        ? precedes(value, anchor) || Dominance.isGraph(requireNonNull(region))
        : home.isEntry() || dominance.dominates(value, anchor);
  }

  /** Returns the op of a region that is or holds the user, unless an isolated op is in the way. */
  private static @Nullable Operation anchorIn(Region region, Operation user) {
    Operation at = user;
    for (int climbed = 0; at.getParentRegion() != region; climbed++) {
      if (climbed == NEAR) {
        return farAnchorIn(region, user);
      }
      at = at.getParentOp();
      if (at == null || OpRules.ALL.get(at).isIsolated) {
        return null;
      }
    }
    return at;
  }

  private static @Nullable Operation farAnchorIn(Region region, Operation user) {
    Operation anchor = IrAccess.get().beside(region.getEntry(), user);
    return anchor != null && Objects.equals(isolationOf(anchor), isolationOf(user)) ? anchor : null;
  }

  private static @Nullable Operation isolationOf(Operation op) {
    Operation parent = op.getParentOp();
    return parent == null ? null : IrAccess.get().nearest(parent, IsolatedFromAbove.class);
  }

  void check(Operation user) {
    Block block = user.getBlock();
    for (int i = 0, count = user.getOperandCount(); i < count; i++) {
      if (!isPlain(user.getOperand(i), user, block)) {
        checkOperand(user, i);
      }
    }
  }

  private void checkOperand(Operation user, int index) {
    Value value = user.getOperand(index);
    Block home = value.getBlock();
    Operation anchor = home == null ? null : IrAccess.get().beside(home, user);
    Operation isolation = isolationOf(user);
    boolean crossed =
        isolation != null
            && root.contains(isolation)
            && (anchor == null || anchor.contains(isolation));
    if (crossed && home == null) {
      throw user.error("operand #" + index + " is the result of an op that is in no block");
    }
    if (crossed && anchor != null) {
      throw user.error(
              "operand #"
                  + index
                  + " is defined outside '"
                  + requireNonNull(isolation).getName()
                  + "', which is isolated from above")
          .withNote(value.getLocation(), "it is defined here");
    }
    // What lies outside the root is not being verified, unless the value is hidden inside it.
    Operation owner = home == null ? null : home.getParentOp();
    if (!crossed && !root.equals(anchor) && (owner == null || !root.contains(owner))) {
      return;
    }
    if (!dominance.dominates(value, user)
        && (anchor == null || dominance.isReachable(requireNonNull(user.getBlock())))) {
      throw user.error("operand #" + index + " is not defined on every path to this use")
          .withNote(value.getLocation(), "it is defined here");
    }
  }
}
