package dev.irdl.cf;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.FunctionLike;
import java.util.List;

/**
 * Makes a {@code cf.br} where the inliner needs a jump. A dialect that has branches, but no
 * unconditional one, can list this among its traits.
 */
public final class CfJumpMaterializer implements FunctionLike.JumpMaterializer {
  /** Creates the trait. */
  public CfJumpMaterializer() {}

  @Override
  public Operation materialize(Block target, List<Value> arguments) {
    return Cf.brBuilder(target, arguments).build();
  }
}
