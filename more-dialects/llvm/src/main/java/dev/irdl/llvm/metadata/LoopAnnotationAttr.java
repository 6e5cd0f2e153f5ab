package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.FusedLocation;
import java.util.List;
import java.util.Optional;

/** What optimizers are told about a loop, on the branch that closes it. */
@AttrDef(name = "loop_annotation", format = "`<` struct(elements(params)) `>`")
public abstract class LoopAnnotationAttr implements Aliased {
  /** Whether only the transformations that are asked for may be made. */
  public abstract Optional<Boolean> disableNonforced();

  /** How to vectorize it. */
  public abstract Optional<LoopVectorizeAttr> vectorize();

  /** How to interleave it. */
  public abstract Optional<LoopInterleaveAttr> interleave();

  /** How to unroll it. */
  public abstract Optional<LoopUnrollAttr> unroll();

  /** How to unroll and jam it. */
  public abstract Optional<LoopUnrollAndJamAttr> unrollAndJam();

  /** How to hoist from it. */
  public abstract Optional<LoopLicmAttr> licm();

  /** How to split it. */
  public abstract Optional<LoopDistributeAttr> distribute();

  /** How to pipeline it. */
  public abstract Optional<LoopPipelineAttr> pipeline();

  /** How it has been peeled. */
  public abstract Optional<LoopPeeledAttr> peeled();

  /** How to unswitch it. */
  public abstract Optional<LoopUnswitchAttr> unswitch();

  /** Whether it must end or have an effect. */
  public abstract Optional<Boolean> mustProgress();

  /** Whether it has been vectorized. */
  public abstract Optional<Boolean> isVectorized();

  /** Where it starts in the source. */
  public abstract Optional<FusedLocation> startLoc();

  /** Where it ends in the source. */
  public abstract Optional<FusedLocation> endLoc();

  /** The accesses that do not depend on other iterations. */
  @Parameter(defaultValue = "[]")
  public abstract List<AccessGroupAttr> parallelAccesses();
}
