package example.tile;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;

/** The op works on tiles, so it needs a core. */
public final class InKernel implements Trait {
  /** Creates the trait. */
  public InKernel() {}

  @Override
  public void verify(Operation op, Verification check) {
    FunctionKind.KERNEL.requireAround(op, check);
  }
}
