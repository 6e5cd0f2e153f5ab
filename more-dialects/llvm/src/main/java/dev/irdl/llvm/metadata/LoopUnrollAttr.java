package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;
import java.util.Optional;

/** How a loop is to be unrolled. */
@AttrDef(name = "loop_unroll", format = "`<` struct(params) `>`")
public abstract class LoopUnrollAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** The number of copies of the body. */
  public abstract Optional<IntegerAttr> count();

  /** Whether it is forbidden if the trip count is unknown. */
  public abstract Optional<Boolean> runtimeDisable();

  /** Whether no loop is to remain. */
  public abstract Optional<Boolean> full();

  /** The annotation of the unrolled loop. */
  public abstract Optional<LoopAnnotationAttr> followupUnrolled();

  /** The annotation of the remainder. */
  public abstract Optional<LoopAnnotationAttr> followupRemainder();

  /** The annotation of each loop that results. */
  public abstract Optional<LoopAnnotationAttr> followupAll();
}
