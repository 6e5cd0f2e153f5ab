package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Attribute.Aliased;
import java.util.Optional;

/** A family of alias scopes, such as those of one function's {@code restrict} parameters. */
@AttrDef(name = "alias_scope_domain", format = "`<` struct(params) `>`")
public abstract class AliasScopeDomainAttr implements Aliased {
  /** What tells it from all others. */
  public abstract Attribute id();

  /** What it is for. */
  public abstract Optional<String> description();
}
