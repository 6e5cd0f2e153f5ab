package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.metadata.ModuleFlagAttr;
import java.util.List;

/** States settings of the whole module. */
@OpDef(name = "module_flags", format = "qualified($flags) attr-dict")
public abstract class ModuleFlagsOp extends Operation {
  /** The settings. */
  @Property
  public abstract List<ModuleFlagAttr> flags();

  @Override
  protected void verify(Verification check) {
    Symbols.requireModuleAround(this, check);
  }
}
