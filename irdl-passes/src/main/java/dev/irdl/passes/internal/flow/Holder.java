package dev.irdl.passes.internal.flow;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.RegionBranch;
import org.jspecify.annotations.Nullable;

/** An op with regions, and what is known of how control passes through it. */
public final class Holder {
  public final Operation op;
  public final @Nullable Holder parent;
  public final Node start;
  final int depth;

  /** The start of each region, or null for one with no blocks. */
  public final @Nullable Node[] entries;

  /** The op's statement of its control flow, or null if it has none that can be relied on. */
  public @Nullable RegionBranch branch;

  /** The function that this op is, if it is one and has a body. */
  public @Nullable Routine routine;

  /** The function that this op is or lies in. */
  public @Nullable Routine enclosingRoutine;

  /** The nearest symbol table, and whether an unregistered op within it may be a nearer one. */
  final @Nullable Operation table;

  final boolean mayHideTable;

  /** Whether a terminator within may leave this op without saying where it goes. */
  boolean isLeftBlindly;

  /** The depth of the nearest op within the function that runs code of its own, or -1. */
  int unknownCodeDepth = -1;

  Holder(Operation op, @Nullable Holder parent, Node start) {
    this.op = op;
    this.parent = parent;
    this.start = start;
    depth = parent == null ? 0 : parent.depth + 1;
    entries = new Node[op.getRegionCount()];
    boolean isTable = op.hasTrait(HoldsSymbols.class);
    table = isTable ? op : parent == null ? null : parent.table;
    mayHideTable =
        !isTable && (!op.getDefinition().isRegistered() || (parent != null && parent.mayHideTable));
    enclosingRoutine = parent == null ? null : parent.enclosingRoutine;
  }

  /** Returns whether this op or one around it, within the function, may catch what is thrown. */
  public boolean mayCatch() {
    return unknownCodeDepth >= 0;
  }

  /** Returns where a successor that this op has stated begins. */
  public Node targetOf(RegionBranch.Successor successor) {
    Region region = successor.region();
    if (region != null && !op.equals(region.getParentOp())) {
      throw op.error("names a successor that is not one of its own regions");
    }
    Node entry = region == null ? null : entries[region.getIndex()];
    return entry != null ? entry : start.end;
  }
}
