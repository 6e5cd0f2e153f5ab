package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;
import dev.irdl.trait.HasParent;

/** Defines an attribute. */
@OpDef(name = "attribute")
@HasParent(DialectOp.class)
public abstract class AttributeOp extends DefinitionOp {
  /** {@inheritDoc} A leading {@code #} only keeps the symbol apart from that of an op. */
  @Override
  public String definedName() {
    return symbol().substring(symbol().startsWith("#") ? 1 : 0);
  }
}
