package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.type.Loadable;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.trait.Effect;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** Reads a value from memory. */
@OpDef(
    name = "load",
    format =
        """
        (`volatile` $volatile_^)? $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
        (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
        (`dereferenceable` `` $dereferenceable^)? attr-dict `:` qualified(type($address)) `->` type($result)
        """)
public abstract class LoadOp extends LoadOrStoreOp
    implements VariableSlot.Load, MayBeDereferenceable {
  /** Where it is read. */
  @Operand
  @Pointer
  public abstract Value address();

  /** Whether that memory never changes while it can be read. */
  @Property(name = "invariant")
  public abstract boolean isInvariant();

  /** The value. */
  @Result
  @Loadable
  public abstract Value result();

  @Override
  public Value accessed() {
    return address();
  }

  @Override
  public List<Effect> effects() {
    return effects(Effect.read(address()));
  }

  @Override
  protected void verify(Verification check) {
    verifyAtomic(result().getType(), AtomicOrdering.RELEASE, check);
  }
}
