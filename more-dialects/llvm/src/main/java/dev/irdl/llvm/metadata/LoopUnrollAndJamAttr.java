package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;
import java.util.Optional;

/** How a loop is to be unrolled, with the copies of its inner loop fused. */
@AttrDef(name = "loop_unroll_and_jam", format = "`<` struct(params) `>`")
public abstract class LoopUnrollAndJamAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** The number of copies of the body. */
  public abstract Optional<IntegerAttr> count();

  /** The annotation of the outer loop. */
  public abstract Optional<LoopAnnotationAttr> followupOuter();

  /** The annotation of the fused inner loop. */
  public abstract Optional<LoopAnnotationAttr> followupInner();

  /** The annotation of the remainder's outer loop. */
  public abstract Optional<LoopAnnotationAttr> followupRemainderOuter();

  /** The annotation of the remainder's inner loop. */
  public abstract Optional<LoopAnnotationAttr> followupRemainderInner();

  /** The annotation of each loop that results. */
  public abstract Optional<LoopAnnotationAttr> followupAll();
}
