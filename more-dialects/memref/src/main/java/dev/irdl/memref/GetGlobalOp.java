package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.Symbol;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.Pure;
import java.util.List;

/** Yields the buffer of a {@link GlobalOp}. */
@OpDef(name = "get_global", traits = Pure.class, format = "$name `:` type($result) attr-dict")
public abstract class GetGlobalOp extends Operation implements SymbolUser {
  /** The global's name. */
  @Property(storage = FlatSymbolRef.class)
  public abstract String name();

  /** The buffer. */
  @Result
  @Base(MemRefType.class)
  public abstract Value result();

  /** Yields the buffer of a global. */
  @Factory
  static Value getGlobal(IrBuilder builder, GlobalOp global) {
    return MemRef.getGlobalBuilder(global.name(), global.type())
        .withAttribute("name", SymbolRefAttr.of(List.of(Symbol.nameOf(global).orElseThrow())))
        .insert(builder)
        .result();
  }

  @Override
  protected void verify(Verification check) {
    GlobalOp.requireStaticShape(MemRefValues.typeOf(result()), check);
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    // The stored reference, since a name need not be UTF-8.
    SymbolRefAttr name = (SymbolRefAttr) getAttribute("name").orElseThrow();
    GlobalOp global =
        symbols
            .lookup(this, name, GlobalOp.class)
            .orElseThrow(
                () ->
                    check.error(
                        "refers to %s, which is not a 'memref.global' in the nearest symbol table",
                        name));
    check.require(
        global.type().equals(result().getType()),
        "yields %s, but %s is a %s",
        result().getType(),
        name,
        global.type());
  }
}
