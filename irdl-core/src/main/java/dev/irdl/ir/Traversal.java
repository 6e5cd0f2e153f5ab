package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The walks that follow the IR's own links, and so copy nothing and can end early. */
final class Traversal {
  private final Operation root;
  private final Function<? super Operation, Walk.Step> visitor;

  // Where the op that is being visited stood, in case the visitor takes it away.
  private @Nullable Block block;
  private @Nullable Operation following;

  Traversal(Operation root, Function<? super Operation, Walk.Step> visitor) {
    this.root = root;
    this.visitor = visitor;
  }

  Optional<Operation> preOrder() {
    for (Operation op = root; op != null; ) {
      Walk.Step step = visit(op);
      if (step == Walk.Step.STOP) {
        return Optional.of(op);
      }
      boolean enters = step == Walk.Step.CONTINUE && !op.isErased() && op.block == block;
      Operation inner = enters && op.extras.regions.length > 0 ? Walk.next(op, op) : null;
      op = inner != null ? inner : op == root ? null : successor(op, root);
    }
    return Optional.empty();
  }

  Optional<Operation> postOrder() {
    Operation op = Walk.innermostFirst(root);
    while (true) {
      Operation parent = op.getParentOp();
      if (visit(op) == Walk.Step.STOP) {
        return Optional.of(op);
      }
      if (op == root) {
        return Optional.empty();
      }
      Operation sibling = successor(op, requireNonNull(parent));
      op = sibling != null ? Walk.innermostFirst(sibling) : parent;
    }
  }

  private Walk.Step visit(Operation op) {
    block = op.getBlock();
    following = op.next;
    return requireNonNull(visitor.apply(op), "the visitor of a walk must return a step");
  }

  /** Returns the op that followed the one just visited, as far as an op around them reaches. */
  private @Nullable Operation successor(Operation visited, Operation within) {
    Block home = requireNonNull(block);
    if (home.erased || (following != null && (following.isErased() || following.block != home))) {
      throw new IllegalStateException(
          "the visitor of '"
              + visited.getName()
              + "' took away the op after it or one around it; use walk, which allows any change");
    }
    return following != null ? following : Walk.after(home, within);
  }
}
