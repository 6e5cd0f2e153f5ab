package dev.irdl.func;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.ConstantLike;

/** Makes a function of the nearest symbol table into a value. */
@OpDef(name = "constant", format = "attr-dict $value `:` type($result)")
public abstract class ConstantOp extends Operation
    implements ConstantLike, NamesResults, SymbolUser {
  private static final String VALUE = "value";

  /** The function's name. */
  @Property(storage = FlatSymbolRef.class)
  public abstract String value();

  /** The function, with the type that it states. */
  @Result
  public abstract Value result();

  /** Inserts a constant that holds a function, and returns its value. */
  @Factory
  static Value constant(IrBuilder builder, FuncOp function) {
    return of(function.reference(), function.functionType()).insert(builder).result();
  }

  static OpBuilder<ConstantOp, ?> of(SymbolRefAttr name, Type type) {
    return Func.constantBuilder(name.leaf(), type).withAttribute(VALUE, name);
  }

  @Override
  public SymbolRefAttr constantValue() {
    return (SymbolRefAttr) getAttribute(VALUE).orElseThrow();
  }

  @Override
  public String resultName(int index) {
    return "f";
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    FunctionType stated = FuncOp.resolve(this, constantValue(), symbols, check).functionType();
    check.require(
        stated.equals(result().getType()),
        "has the type %s, but that of %s is %s",
        result().getType(),
        constantValue(),
        stated);
  }
}
