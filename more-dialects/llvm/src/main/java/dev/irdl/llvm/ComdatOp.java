package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.NoTerminator;

/** Holds the groups of sections that the linker keeps or drops as a whole. */
@OpDef(
    name = "comdat",
    traits = {Symbol.class, HoldsSymbols.class, NoTerminator.class},
    format = "$sym_name $body attr-dict")
public abstract class ComdatOp extends Operation {
  /** The name by which its selectors are reached. */
  @Property(name = "sym_name", storage = SymbolName.class)
  public abstract String name();

  /** The selectors. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {})
  public abstract Region body();

  @Override
  protected void verify(Verification check) {
    for (Operation op : body().getEntry()) {
      check.require(
          op instanceof ComdatSelectorOp, "can hold only selectors, but has '%s'", op.getName());
    }
  }
}
