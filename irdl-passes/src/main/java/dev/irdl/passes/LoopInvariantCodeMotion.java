package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.loop.Hoisting;
import dev.irdl.trait.Effects;
import dev.irdl.trait.LoopLike;

/**
 * The {@code loop-invariant-code-motion} pass: moves an op out of a {@link LoopLike} op if it uses
 * no value of the loop. As the loop might not have run it, the op must be {@linkplain
 * Effects#isSpeculatable speculatable}.
 */
public final class LoopInvariantCodeMotion implements Pass {
  /** Creates the pass. */
  public LoopInvariantCodeMotion() {}

  @Override
  public String name() {
    return "loop-invariant-code-motion";
  }

  @Override
  public String description() {
    return "Move ops out of the loops in which they do not vary";
  }

  @Override
  public void run(Operation root) {
    new Hoisting(root).run();
    Repair.applyAll(root);
  }
}
