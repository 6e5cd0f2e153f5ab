package dev.irdl.builtin;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.assembly.DefaultDialect;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import java.util.Optional;

/** A container of ops, and the symbol table in which their names are looked up. */
@OpDef(
    name = "module",
    traits = {
      IsolatedFromAbove.class,
      NoTerminator.class,
      GraphRegions.class,
      HoldsSymbols.class,
      Symbol.class
    },
    format = "($sym_name^)? attr-dict-with-keyword $body")
@DefaultDialect("builtin")
public abstract class ModuleOp extends Operation {
  /** The module's own name. */
  @Property(name = Symbol.NAME, storage = SymbolName.class)
  public abstract Optional<String> name();

  /** Who may refer to the module by that name. */
  @Property(name = Symbol.VISIBILITY)
  public abstract Optional<String> visibility();

  /** The region that holds the ops. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {})
  public abstract Region body();

  /** Returns the block that holds the ops. */
  public Block block() {
    return body().getEntry();
  }

  @Override
  protected void verify(Verification check) {
    for (StringAttr attribute : getAttributes().names()) {
      check.require(
          attribute.value().contains("."),
          "can have only attributes with a dialect's prefix, which %s lacks",
          attribute);
    }
  }
}
