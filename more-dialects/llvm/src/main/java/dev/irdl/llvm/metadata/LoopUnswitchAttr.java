package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import java.util.Optional;

/** Whether conditions are to be moved out of a loop. */
@AttrDef(name = "loop_unswitch", format = "`<` struct(params) `>`")
public abstract class LoopUnswitchAttr implements Aliased {
  /** Whether that is forbidden for conditions that are only sometimes invariant. */
  public abstract Optional<Boolean> partialDisable();
}
