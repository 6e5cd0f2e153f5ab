package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.ComdatKind;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;

/** One group of sections, of which several object files may have a copy. */
@OpDef(name = "comdat_selector", traits = Symbol.class, format = "$sym_name $comdat attr-dict")
public abstract class ComdatSelectorOp extends Operation {
  /** The name of the group. */
  @Property(name = "sym_name", storage = SymbolName.class)
  public abstract String name();

  /** Which copy the linker keeps. */
  @Property(name = "comdat")
  public abstract ComdatKind kind();
}
