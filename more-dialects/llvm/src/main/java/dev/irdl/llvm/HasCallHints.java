package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.attribute.MemoryEffectsAttr;
import java.util.Optional;

/** What a function, or one call of it, can tell optimizers. */
public interface HasCallHints extends OpInterface {
  /** Whether it must not be inlined. */
  @Property(name = "no_inline")
  boolean noInline();

  /** Whether it must be inlined. */
  @Property(name = "always_inline")
  boolean alwaysInline();

  /** Whether inlining it is wished for. */
  @Property(name = "inline_hint")
  boolean inlineHint();

  /** Whether no exception leaves it. */
  @Property(name = "no_unwind")
  boolean noUnwind();

  /** Whether it always returns or unwinds. */
  @Property(name = "will_return")
  boolean willReturn();

  /** Whether the set of threads that run it together must not change. */
  @Property(name = "convergent")
  boolean isConvergent();

  /** What it may do to memory. By default it may do anything. */
  @Property(name = "memory_effects")
  Optional<MemoryEffectsAttr> memoryEffects();
}
