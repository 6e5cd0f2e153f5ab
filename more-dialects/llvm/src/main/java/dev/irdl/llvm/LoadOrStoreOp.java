package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.internal.AtomicChecks;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.VariableSlot;
import java.util.List;

/** An op that moves one value from or to memory. */
@OpBase
public abstract class LoadOrStoreOp extends Operation
    implements MemoryAccess, HasEffects, VariableSlot.Access {
  /** How it is ordered among the accesses of other threads. */
  @Property(defaultValue = "not_atomic")
  public abstract AtomicOrdering ordering();

  /** Whether the memory need not stay in the cache. */
  @Property(name = "nontemporal")
  public abstract boolean isNontemporal();

  /** Whether all such accesses through this pointer see one value. */
  @Property(name = "invariantGroup")
  public abstract boolean inInvariantGroup();

  @Override
  public boolean isVolatile() {
    return markedVolatile() || ordering() != AtomicOrdering.NOT_ATOMIC;
  }

  /** Other threads and devices may act on any memory around a volatile or an ordered access. */
  List<Effect> effects(Effect access) {
    return markedVolatile() || ordering().compareTo(AtomicOrdering.UNORDERED) > 0
        ? List.of(access, new Effect(Effect.Kind.READ, null), new Effect(Effect.Kind.WRITE, null))
        : List.of(access);
  }

  void verifyAtomic(Type type, AtomicOrdering senseless, Verification check) {
    if (ordering() == AtomicOrdering.NOT_ATOMIC) {
      check.require(syncScope().isEmpty(), "is not atomic, so it cannot have a 'syncscope'");
      return;
    }
    AtomicChecks.requireAtomicType(type, check);
    AtomicChecks.refuse(ordering(), check, senseless, AtomicOrdering.ACQ_REL);
    check.require(alignment().isPresent(), "is atomic, so it needs an alignment");
  }
}
