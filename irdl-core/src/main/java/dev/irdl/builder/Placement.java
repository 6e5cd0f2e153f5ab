package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import org.jspecify.annotations.Nullable;

/**
 * Says why an op or a value does not belong at a place. It objects only to what no later insertion
 * could put right, and leaves the rest to the verifier: dominance between blocks, for one, is not
 * known until all branches are there.
 */
final class Placement {
  private Placement() {}

  /** Returns what is wrong with putting an op before another, or at the end of a block. */
  static @Nullable String faultOf(Operation op, Block block, @Nullable Operation before) {
    Operation terminator = terminatorBefore(block, before);
    if (terminator != null) {
      return "cannot go here: " + MessageText.of(terminator) + " has already ended the block";
    }
    Operation parent = block.getParentOp();
    String misfit = parent == null ? null : misfit(op, block, parent);
    if (misfit != null) {
      return misfit;
    }
    for (int i = 0; i < op.getOperandCount(); i++) {
      String fault = faultOf(op.getOperand(i), block, before);
      if (fault != null) {
        return "cannot use " + MessageText.of(op.getOperand(i)) + " here: " + fault;
      }
    }
    return parent == null ? null : strayJump(op, block, parent);
  }

  private static @Nullable String strayJump(Operation op, Block block, Operation parent) {
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      Block target = op.getSuccessor(i);
      Operation owner = target.getParentOp();
      if (owner != null && !isBeside(block, target)) {
        return "cannot leave this region of "
            + MessageText.of(parent)
            + " for a block of "
            + MessageText.of(owner);
      }
    }
    return null;
  }

  private static @Nullable String misfit(Operation op, Block block, Operation parent) {
    HasParent.Rule parents = op.getDefinition().findTrait(HasParent.Rule.class).orElse(null);
    if (parents != null && !parents.allows(parent)) {
      return "cannot go in "
          + MessageText.of(parent)
          + ": it belongs directly in '"
          + String.join("' or '", parents.parents())
          + "'";
    }
    String wanted =
        op.hasTrait(Terminator.class)
            ? ruleOf(requireNonNull(block.getRegion())).terminator()
            : null;
    return wanted == null || wanted.equals(op.getName())
        ? null
        : "cannot end this region of " + MessageText.of(parent) + ": only '" + wanted + "' can";
  }

  /** Returns why a value cannot be used before an op, or at the end of a block. */
  static @Nullable String faultOf(Value value, Block block, @Nullable Operation before) {
    if (value.isErased()) {
      return "it has been erased";
    }
    Block home = value.getBlock();
    if (home == null) {
      return null;
    }
    Operation user = before;
    Block at = block;
    if (!isBeside(block, home)) {
      Operation parent = block.getParentOp();
      user = parent == null ? null : IrAccess.get().beside(home, parent);
      Operation isolation =
          parent == null ? null : IrAccess.get().nearest(parent, IsolatedFromAbove.class);
      if (user == null || (isolation != null && user.contains(isolation))) {
        return whyHidden(home, block, isolation);
      }
      at = user.getBlock();
    }
    return home.equals(at) && user != null && comesTooLate(value, user)
        ? "it is not defined until later"
        : null;
  }

  /**
   * Returns why the values of one block are not visible in another, which either is not nested
   * beside the first or has an isolated op in the way.
   */
  private static @Nullable String whyHidden(
      Block home, Block block, @Nullable Operation isolation) {
    Operation owner = home.getParentOp();
    Operation parent = block.getParentOp();
    if (owner != null
        && parent != null
        && owner.contains(parent)
        && (isolation == null || isolation.contains(owner))) {
      return "it is visible only in another region of " + MessageText.of(owner);
    }
    if (isolation != null) {
      return owner != null && isolation.contains(owner)
          ? onlyInside(owner)
          : "it is defined outside "
              + MessageText.of(isolation)
              + ", which cannot use outer values";
    }
    if (owner == null) {
      return null;
    }
    // Detached IR may yet be put where the value is visible, unless it holds the value itself.
    Operation root = parent == null ? null : IrAccess.get().outermost(parent);
    Block top = root == null ? block : root.getBlock();
    boolean holds =
        top == null
            ? requireNonNull(root).contains(owner)
            : IrAccess.get().beside(top, owner) != null;
    return holds ? onlyInside(owner) : null;
  }

  /** Returns the terminator that comes just before an op or the end of a block, if there is one. */
  static @Nullable Operation terminatorBefore(Block block, @Nullable Operation before) {
    Operation previous = before == null ? block.getLast() : before.getPrevious();
    return previous != null && previous.hasTrait(Terminator.class) ? previous : null;
  }

  private static String onlyInside(Operation owner) {
    return "it is visible only inside " + MessageText.of(owner);
  }

  private static boolean isBeside(Block one, Block other) {
    Region region = one.getRegion();
    return one.equals(other) || (region != null && region.equals(other.getRegion()));
  }

  private static boolean comesTooLate(Value value, Operation user) {
    Operation maker = value.getDefiningOp();
    Operation parent = user.getParentOp();
    return maker != null
        && parent != null
        && !parent.getDefinition().mightHaveTrait(GraphRegions.class)
        && !maker.isBefore(user);
  }

  /** Returns what a region's definition asks of it. */
  static RegionRule ruleOf(Region region) {
    Operation owner = region.getParentOp();
    if (owner != null) {
      for (Member member : owner.getDefinition().signature().members(MemberKind.REGION)) {
        if (region.getIndex() < owner.getStart(member) + owner.getCount(member)) {
          return member.regionRule();
        }
      }
    }
    return RegionRule.ANY;
  }
}
