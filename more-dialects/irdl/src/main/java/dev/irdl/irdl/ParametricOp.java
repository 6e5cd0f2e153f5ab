package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.Pure;
import java.util.List;

/** Accepts the instances of a type or an attribute whose parameters satisfy a constraint each. */
@OpDef(name = "parametric", traits = Pure.class, format = "$base_type `<` $args `>` ` ` attr-dict")
public abstract class ParametricOp extends ConstraintOp implements SymbolUser {
  /** The definition. */
  @Property(name = "base_type")
  public abstract SymbolRefAttr baseType();

  /** The constraint on each parameter. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> args();

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    DefinitionLookup.verify(this, baseType(), symbols, check);
  }
}
