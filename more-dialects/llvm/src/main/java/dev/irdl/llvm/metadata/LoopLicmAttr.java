package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import java.util.Optional;

/** Whether invariant code is to be moved out of a loop. */
@AttrDef(name = "loop_licm", format = "`<` struct(params) `>`")
public abstract class LoopLicmAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** Whether the loop must not be copied for that. */
  public abstract Optional<Boolean> versioningDisable();
}
