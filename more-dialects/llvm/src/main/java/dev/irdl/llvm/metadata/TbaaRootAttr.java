package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import java.util.Optional;

/** The root of one language's tree of types. */
@AttrDef(name = "tbaa_root", format = "(`<` struct(params)^ `>`)?")
public abstract class TbaaRootAttr implements TbaaNode {
  /** Its name. */
  public abstract Optional<String> id();
}
