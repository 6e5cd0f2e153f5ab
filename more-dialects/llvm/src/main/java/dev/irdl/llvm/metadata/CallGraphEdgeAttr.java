package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned64;
import dev.irdl.storage.FlatSymbolRef;
import java.util.Optional;

/** How often a profile saw one function call another. */
@AttrDef(name = "cgprofile_entry", format = "`<` struct(params) `>`")
public abstract class CallGraphEdgeAttr implements Attribute {
  /** The caller. */
  @Parameter(storage = FlatSymbolRef.class)
  public abstract Optional<String> from();

  /** The callee. */
  @Parameter(storage = FlatSymbolRef.class)
  public abstract Optional<String> to();

  /** The number of calls. */
  @Parameter(storage = Unsigned64.class)
  public abstract long count();
}
