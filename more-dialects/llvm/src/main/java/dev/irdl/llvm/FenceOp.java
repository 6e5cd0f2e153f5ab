package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.internal.AtomicChecks;
import java.util.Optional;

/** Orders the accesses before it and after it, as other threads see them. */
@OpDef(name = "fence", format = "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")
public abstract class FenceOp extends Operation {
  /** Which accesses cannot cross it. */
  @Property
  public abstract AtomicOrdering ordering();

  /** The threads that it synchronizes with. By default all are meant. */
  @Property(name = "syncscope")
  public abstract Optional<String> syncScope();

  @Override
  protected void verify(Verification check) {
    AtomicChecks.requireMonotonic(ordering(), check);
    AtomicChecks.refuse(ordering(), check, AtomicOrdering.MONOTONIC);
  }
}
