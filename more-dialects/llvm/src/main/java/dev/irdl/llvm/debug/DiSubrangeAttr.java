package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import java.util.Optional;

/** The indices of one dimension of an array. Each part is a number, a variable or an expression. */
@AttrDef(name = "di_subrange", format = "`<` struct(params) `>`")
public abstract class DiSubrangeAttr implements DiNode {
  /** How many there are. */
  public abstract Optional<Attribute> count();

  /** The first. */
  public abstract Optional<Attribute> lowerBound();

  /** The last. */
  public abstract Optional<Attribute> upperBound();

  /** The distance between elements. */
  public abstract Optional<Attribute> stride();
}
