package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;
import java.util.Optional;

/** How a loop is to be vectorized. */
@AttrDef(name = "loop_vectorize", format = "`<` struct(params) `>`")
public abstract class LoopVectorizeAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** Whether a mask takes the place of a scalar remainder. */
  public abstract Optional<Boolean> predicateEnable();

  /** Whether vectors may be scalable. */
  public abstract Optional<Boolean> scalableEnable();

  /** The number of lanes. */
  public abstract Optional<IntegerAttr> width();

  /** The annotation of the vectorized loop. */
  public abstract Optional<LoopAnnotationAttr> followupVectorized();

  /** The annotation of the scalar remainder. */
  public abstract Optional<LoopAnnotationAttr> followupEpilogue();

  /** The annotation of each loop that results. */
  public abstract Optional<LoopAnnotationAttr> followupAll();
}
