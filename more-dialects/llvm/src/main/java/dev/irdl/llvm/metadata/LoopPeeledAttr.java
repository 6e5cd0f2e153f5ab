package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;
import java.util.Optional;

/** Records that a loop has been peeled. */
@AttrDef(name = "loop_peeled", format = "`<` struct(params) `>`")
public abstract class LoopPeeledAttr implements Aliased {
  /** How many iterations were taken off. */
  public abstract Optional<IntegerAttr> count();
}
