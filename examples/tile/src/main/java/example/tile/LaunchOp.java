package example.tile;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import java.util.List;

/** Runs a kernel on a core, and waits for it. */
@OpDef(name = "launch", format = "$kernel `(` $arguments `)` attr-dict (`:` type($arguments)^)?")
public abstract class LaunchOp extends Operation implements SymbolUser {
  /** The kernel's name. */
  @Property(storage = FlatSymbolRef.class)
  public abstract String kernel();

  /** One value for each of its parameters. */
  @Operand
  public abstract List<Value> arguments();

  @Override
  protected void verify(Verification check) {
    FunctionKind.ORCHESTRATION.requireAround(this, check);
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    SymbolRefAttr name = SymbolRefAttr.of(List.of(StringAttr.of(kernel())));
    if (!(symbols.lookup(this, name).orElse(null) instanceof FuncOp target
        && FunctionKind.KERNEL.isKindOf(target))) {
      throw check.error("launches %s, which is not a kernel", name);
    }
    FunctionType needed = FunctionType.of(getOperandTypes(), List.of());
    check.require(
        target.functionType().equals(needed),
        "needs a kernel of type %s, but %s has %s",
        needed,
        name,
        target.functionType());
  }
}
