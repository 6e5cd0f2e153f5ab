package dev.irdl.llvm.internal;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.llvm.MayBeDereferenceable;
import dev.irdl.llvm.type.PointerType;

/** Only a pointer can be dereferenceable. */
public final class DereferenceableRule implements Trait {
  @Override
  public void verify(Operation op, Verification check) {
    Type type = op.getResult(0).getType();
    check.require(
        type instanceof PointerType
            || op.as(MayBeDereferenceable.class).orElseThrow().dereferenceable().isEmpty(),
        "is dereferenceable, so it must give a pointer and not %s",
        type);
  }
}
