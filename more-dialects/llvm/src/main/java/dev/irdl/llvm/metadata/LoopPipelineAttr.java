package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;
import java.util.Optional;

/** How a loop is to be pipelined. */
@AttrDef(name = "loop_pipeline", format = "`<` struct(params) `>`")
public abstract class LoopPipelineAttr implements Aliased {
  /** Whether it is forbidden. */
  public abstract Optional<Boolean> disable();

  /** The cycles between the starts of two iterations. */
  @Parameter(name = "initiationinterval")
  public abstract Optional<IntegerAttr> initiationInterval();
}
