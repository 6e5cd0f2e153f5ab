package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.StringAttr;
import java.util.Optional;

/** A set of accesses that others can declare not to overlap with. */
@AttrDef(name = "alias_scope", format = "`<` struct(params) `>`")
public abstract class AliasScopeAttr implements Aliased {
  /** A string, or a distinct attribute that tells it from all others. */
  @AnyOf({StringAttr.class, DistinctAttr.class})
  public abstract Attribute id();

  /** Its family. */
  public abstract AliasScopeDomainAttr domain();

  /** What it is for. */
  public abstract Optional<String> description();
}
