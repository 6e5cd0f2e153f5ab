package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.type.Loadable;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.trait.Effect;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** Writes a value to memory. */
@OpDef(
    name = "store",
    format =
        """
        (`volatile` $volatile_^)? $value `,` $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
        (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($address))
        """)
public abstract class StoreOp extends LoadOrStoreOp implements VariableSlot.Store {
  /** The value. */
  @Operand
  @Loadable
  public abstract Value value();

  /** Where it is written. */
  @Operand
  @Pointer
  public abstract Value address();

  @Override
  public Value accessed() {
    return address();
  }

  @Override
  public Value stored() {
    return value();
  }

  @Override
  public List<Effect> effects() {
    return effects(Effect.write(address()));
  }

  @Override
  protected void verify(Verification check) {
    verifyAtomic(value().getType(), AtomicOrdering.ACQUIRE, check);
  }
}
