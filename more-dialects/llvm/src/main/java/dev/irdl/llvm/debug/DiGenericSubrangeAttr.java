package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import java.util.Optional;

/** The indices of every dimension of an array whose rank is unknown. */
@AttrDef(name = "di_generic_subrange", format = "`<` struct(params) `>`")
public abstract class DiGenericSubrangeAttr implements DiNode {
  /** How many there are. */
  public abstract Optional<Attribute> count();

  /** The first. */
  public abstract Attribute lowerBound();

  /** The last. */
  public abstract Optional<Attribute> upperBound();

  /** The distance between elements. */
  public abstract Attribute stride();
}
