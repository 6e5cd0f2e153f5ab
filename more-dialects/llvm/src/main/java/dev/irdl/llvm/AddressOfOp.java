package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.ConstantLike;
import java.util.List;

/** Gives the address of a global, a function or an alias. */
@OpDef(name = "mlir.addressof", format = "$global_name attr-dict `:` qualified(type($result))")
public abstract class AddressOfOp extends Operation implements ConstantLike, SymbolUser {
  /** Its name. */
  @Property(name = "global_name", storage = FlatSymbolRef.class)
  public abstract String symbol();

  /** The address. */
  @Result
  @Pointer
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type usualPointer() {
    return Llvm.pointerType();
  }

  /** Inserts the address of a symbol, in its address space. */
  @Factory
  static Value addressOf(IrBuilder builder, GlobalValueOp target) {
    return Llvm.mlirAddressofBuilder(target.name())
        .withAttribute("global_name", target.reference())
        .withResultTypes("result", List.of(target.pointerType().orElse(Llvm.pointerType())))
        .insert(builder)
        .result();
  }

  @Override
  public SymbolRefAttr constantValue() {
    return (SymbolRefAttr) getAttribute("global_name").orElseThrow();
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    Type type = result().getType();
    GlobalValueOp target =
        Symbols.resolve(this, constantValue(), GlobalValueOp.class, symbols, check);
    Type stated = target == null ? type : target.pointerType().orElse(type);
    check.require(
        stated.equals(type), "must give %s, in the address space of %s", stated, constantValue());
  }
}
