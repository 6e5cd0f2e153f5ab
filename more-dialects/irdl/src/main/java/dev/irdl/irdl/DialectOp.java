package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.irdl.internal.model.MlirNames;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.IsolatedFromAbove;

/** Defines a dialect. */
@OpDef(
    name = "dialect",
    traits = {IsolatedFromAbove.class, HoldsSymbols.class})
public abstract class DialectOp extends DefinitionOp {
  /**
   * All names are checked from here, so that the loader can verify each definition and still take
   * any name.
   */
  @Override
  protected void verify(Verification check) {
    MlirNames.require(this, symbol());
    check.require(
        !Character.isDigit(symbol().charAt(0)), "cannot have a name that starts with a digit");
    for (DefinitionOp definition : children(DefinitionOp.class)) {
      MlirNames.require(definition, definition.definedName());
      for (MemberListOp list : definition.children(MemberListOp.class)) {
        if (!(list instanceof AttributesOp)) {
          list.names().forEach(name -> MlirNames.require(list, name));
        }
      }
    }
  }
}
