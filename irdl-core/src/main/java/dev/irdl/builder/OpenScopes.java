package dev.irdl.builder;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The open scopes of one builder, indexed so that no query looks at them all. */
final class OpenScopes {
  private final IdentityHashMap<Operation, Scope> byOp = new IdentityHashMap<>(4);

  /** One open scope, the oldest, for each combination of class, kind and op definition. */
  private final List<Scope> samples = new ArrayList<>();

  void add(Scope scope) {
    byOp.put(scope.op, scope);
    for (Scope sample : samples) {
      if (areAlike(sample, scope)) {
        return;
      }
    }
    samples.add(scope);
  }

  /** Removes the scope that was added last. */
  void remove(Scope scope) {
    byOp.remove(scope.op);
    samples.remove(scope);
  }

  private static boolean areAlike(Scope one, Scope other) {
    return one.getClass() == other.getClass()
        && one.kind() == other.kind()
        && one.op.getDefinition().equals(other.op.getDefinition());
  }

  @Nullable Scope of(@Nullable Operation op) {
    return byOp.get(op);
  }

  /** Returns the innermost scope at or around an op, among those of some classes or kinds. */
  @Nullable Scope innermost(Operation op, Predicate<Scope> wanted) {
    Scope best = null;
    for (Scope sample : samples) {
      Scope found = wanted.test(sample) ? innermost(op, sample.op.getDefinition(), wanted) : null;
      if (found != null && (best == null || best.op.contains(found.op))) {
        best = found;
      }
    }
    return best;
  }

  private @Nullable Scope innermost(
      Operation op, OpDefinition definition, Predicate<Scope> wanted) {
    Operation at = op;
    while (at != null && (at = IrAccess.get().nearest(at, definition)) != null) {
      Scope scope = byOp.get(at);
      if (scope != null && wanted.test(scope)) {
        return scope;
      }
      at = at.getParentOp();
    }
    return null;
  }
}
