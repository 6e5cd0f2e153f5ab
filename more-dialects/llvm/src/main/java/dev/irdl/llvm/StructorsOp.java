package dev.irdl.llvm;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Each;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.ZeroAttr;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import java.util.List;

/** A list of functions that run when a program starts or ends. */
@OpBase
public abstract class StructorsOp extends Operation implements SymbolUser {
  /** For each function, a number that decides the order. */
  @Property(storage = ArrayAttr.class)
  public abstract List<Integer> priorities();

  /** For each function, a symbol without which it does not run, or else {@link ZeroAttr}. */
  @Each(SymbolOrZero.class)
  @Property
  public abstract List<Attribute> data();

  @AnyOf({FlatSymbolRef.class, ZeroAttr.class})
  @interface SymbolOrZero {}

  /** Returns the property that lists the functions. */
  abstract Attribute functionList();

  @Override
  protected void verify(Verification check) {
    int count = Symbols.referencesIn(functionList()).size();
    check.require(
        priorities().size() == count && data().size() == count,
        "needs a priority and data for each of its %s functions",
        count);
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    for (SymbolRefAttr name : Symbols.referencesIn(functionList())) {
      FuncOp function = Symbols.resolve(this, name, FuncOp.class, symbols, check);
      check.require(
          function == null || !function.isDeclaration(), "refers to %s, which has no body", name);
    }
  }
}
