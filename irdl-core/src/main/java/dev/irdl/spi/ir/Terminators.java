package dev.irdl.spi.ir;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.Objects;

/** Adds and recognises the terminators that custom syntax and builders leave out. */
public final class Terminators {
  private Terminators() {}

  /**
   * Ends each of an op's regions with its implicit terminator, unless it has a terminator already.
   */
  public static void ensure(Operation op) {
    for (Member region : op.getDefinition().signature().members(MemberKind.REGION)) {
      ensure(op, region);
    }
  }

  /** Does as {@link #ensure(Operation)} does, for the regions of one member. */
  public static void ensure(Operation op, Member member) {
    for (int i = 0; member.regionRule().implicit() && i < op.getCount(member); i++) {
      Region region = op.getRegion(op.getStart(member) + i);
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        Operation last = block.getLast();
        if (last == null || !last.hasTrait(Terminator.class)) {
          terminate(block, op, member);
        }
      }
    }
  }

  private static void terminate(Block block, Operation owner, Member region) {
    OpDefinition terminator = owner.getDefinition().implicitTerminator(region).orElse(null);
    if (terminator != null) {
      block.append(new OpDraft(terminator).create()).setLocationFrom(owner);
    }
  }

  private static boolean holdsOnlyDefaults(Operation op) {
    for (Member property : op.getDefinition().signature().members(MemberKind.PROPERTY)) {
      if (!Objects.equals(
          op.getStored(property), property.storesDefault() ? property.defaultValue() : null)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasFreshRegions(Operation terminator) {
    for (Region region : terminator.getRegions()) {
      // Seen first, so that a large body is not walked.
      if (!region.isEmpty() && !region.getEntry().isEmpty()) {
        return false;
      }
    }
    return terminator.isEquivalentTo(new OpDraft(terminator.getDefinition()).create());
  }

  /** Returns whether a terminator holds nothing, and would be put back by {@link #ensure}. */
  public static boolean isImplicit(Operation last) {
    if (last.getOperandCount() + last.getResultCount() + last.getSuccessorCount() > 0) {
      return false;
    }
    Region region = last.getParentRegion();
    Operation parent = last.getParentOp();
    if (region == null
        || parent == null
        || !last.getAttributes().isEmpty()
        || !holdsOnlyDefaults(last)) {
      return false;
    }
    for (Member member : parent.getDefinition().signature().members(MemberKind.REGION)) {
      if (region.getIndex() < parent.getStart(member) + parent.getCount(member)) {
        return member.regionRule().implicit()
            && last.getName().equals(member.regionRule().terminator())
            && (last.getRegionCount() == 0 || hasFreshRegions(last));
      }
    }
    return false;
  }
}
