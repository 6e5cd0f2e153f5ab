package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import java.util.Optional;

/** How a loop is to be split into several. */
@AttrDef(name = "loop_distribute", format = "`<` struct(params) `>`")
public abstract class LoopDistributeAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** The annotation of the parts without cyclic dependences. */
  public abstract Optional<LoopAnnotationAttr> followupCoincident();

  /** The annotation of the parts with them. */
  public abstract Optional<LoopAnnotationAttr> followupSequential();

  /** The annotation of the copy that is not split. */
  public abstract Optional<LoopAnnotationAttr> followupFallback();

  /** The annotation of each loop that results. */
  public abstract Optional<LoopAnnotationAttr> followupAll();
}
