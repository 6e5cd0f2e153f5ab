package dev.irdl.llvm;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.ConstantLike;

/** Gives an address in this library at which a function can be called, wherever that is defined. */
@OpDef(
    name = "dso_local_equivalent",
    format = "$function_name attr-dict `:` qualified(type($result))")
public abstract class DsoLocalEquivalentOp extends Operation implements ConstantLike, SymbolUser {
  /** The name of the function, or of an alias of it. */
  @Property(name = "function_name", storage = FlatSymbolRef.class)
  public abstract String function();

  /** The address. */
  @Result
  @Pointer
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type usualPointer() {
    return Llvm.pointerType();
  }

  @Override
  public Attribute constantValue() {
    return Llvm.dsoLocalEquivalentAttr(function());
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    SymbolRefAttr name = (SymbolRefAttr) getAttribute("function_name").orElseThrow();
    GlobalValueOp target = Symbols.resolve(this, name, GlobalValueOp.class, symbols, check);
    if (target == null) {
      return;
    }
    if (target instanceof AliasOp alias) {
      alias.walk(
          AddressOfOp.class,
          address ->
              check.require(
                  !(symbols.lookup(address, address.constantValue()).orElse(null)
                      instanceof GlobalOp),
                  "refers to %s, which is an alias of a global",
                  name));
    } else if (!(target instanceof FuncOp)) {
      throw Symbols.refusal(name, target, check);
    }
    check.require(
        target.linkage() != Linkage.EXTERN_WEAK, "cannot refer to %s, which may be null", name);
  }
}
