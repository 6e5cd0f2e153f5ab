package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Range;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;

/** A function whose address another function chooses when the program is loaded. */
@OpDef(
    name = "mlir.ifunc",
    format =
        """
        custom<Linkage>($linkage) ($visibility_^)? `` custom<UnnamedAddr>($unnamed_addr)
        $sym_name `:` $i_func_type `,` $resolver_type $resolver attr-dict
        """)
public abstract class IFuncOp extends GlobalValueOp implements SymbolUser {
  /** The type of the chosen function. */
  @Property(name = "i_func_type")
  public abstract Type type();

  /** The name of the function that chooses. */
  @Property(storage = FlatSymbolRef.class)
  public abstract String resolver();

  /** The type of that function's address. */
  @Property(name = "resolver_type")
  public abstract Type resolverType();

  /** The address space that it lies in. */
  @Range(min = 0)
  @Property(name = "address_space", defaultValue = "0")
  public abstract int addressSpace();

  @Override
  protected void verify(Verification check) {
    requireDefiningLinkage(check);
    check.require(
        linkage() != Linkage.AVAILABLE_EXTERNALLY,
        "cannot have the linkage 'available_externally'");
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    SymbolRefAttr name = (SymbolRefAttr) getAttribute("resolver").orElseThrow();
    if (symbols.lookup(this, name).orElse(null) instanceof AliasOp) {
      return;
    }
    FuncOp function = Symbols.resolve(this, name, FuncOp.class, symbols, check);
    if (function == null) {
      return;
    }
    check.require(
        !function.isDeclaration() && function.linkage() != Linkage.AVAILABLE_EXTERNALLY,
        "needs a resolver that is defined here");
    check.require(
        function.type().result() instanceof PointerType, "needs a resolver that returns a pointer");
    check.require(
        resolverType().equals(Llvm.pointerType(addressSpace())),
        "needs %s as the resolver's type, but has %s",
        Llvm.pointerType(addressSpace()),
        resolverType());
  }
}
