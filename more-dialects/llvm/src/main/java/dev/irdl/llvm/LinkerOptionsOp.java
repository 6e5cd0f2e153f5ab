package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.internal.Symbols;
import java.util.List;

/** Passes options to the linker. */
@OpDef(name = "linker_options", format = "$options attr-dict")
public abstract class LinkerOptionsOp extends Operation {
  /** The words of its command line. */
  @Property
  public abstract List<String> options();

  @Override
  protected void verify(Verification check) {
    Symbols.requireModuleAround(this, check);
  }
}
