package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Attribute;
import dev.irdl.trait.Pure;

/** Accepts one type or attribute. */
@OpDef(name = "is", traits = Pure.class, format = "$expected ` ` attr-dict")
public abstract class IsOp extends ConstraintOp {
  /** What is accepted. */
  @Property
  public abstract Attribute expected();
}
