package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.dataflow.AliasAnalysis;
import dev.irdl.passes.internal.alias.MemoryVersions;
import dev.irdl.passes.internal.cse.RedundancyScan;
import java.util.function.Supplier;

/**
 * The {@code eliminate-redundant-reads} pass. It does all that {@link CommonSubexpressions} does.
 * With an {@link AliasAnalysis} it also merges reads across blocks, regions and writes to other
 * buffers, and replaces a load with the value that was stored.
 */
public final class EliminateRedundantReads implements Pass {
  private final Supplier<AliasAnalysis> aliases;

  /** Creates the pass. */
  public EliminateRedundantReads() {
    this(AliasAnalysis::new);
  }

  /** Creates the pass with a maker of analyses, one for each run, that know more views. */
  public EliminateRedundantReads(Supplier<AliasAnalysis> aliases) {
    this.aliases = aliases;
  }

  @Override
  public String name() {
    return "eliminate-redundant-reads";
  }

  @Override
  public String description() {
    return "Merge reads across unrelated writes, and forward stores to loads";
  }

  @Override
  public void run(Operation op) {
    if (new RedundancyScan(new MemoryVersions(op, aliases.get())).run(op)) {
      Repair.applyAll(op);
    }
  }
}
