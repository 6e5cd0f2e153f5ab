package dev.irdl.passes.internal.greedy;

import dev.irdl.internal.ir.PerDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Pattern;
import dev.irdl.spi.rewrite.HasCanonicalForms;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayList;
import java.util.List;

/** What the driver asks of every op that it visits, and that its definition decides. */
final class OpFacts {
  static final PerDefinition<OpFacts> ALL =
      new PerDefinition<>() {
        @Override
        protected OpFacts compute(Operation sample) {
          return new OpFacts(sample);
        }
      };

  final boolean isConstant;
  final boolean isIsolated;

  /** The rewrites that every driver tries first. */
  final List<Pattern> folds;

  final List<Pattern> canonicalForms;

  /** The folds and then the canonical forms. */
  final Pattern[] allRewrites;

  private OpFacts(Operation op) {
    isConstant = op.as(ConstantLike.class).isPresent();
    isIsolated = op.hasTrait(IsolatedFromAbove.class);
    List<Pattern> found = new ArrayList<>();
    if (op.hasTrait(Commutative.class)) {
      found.add(
          Pattern.on(Operation.class, new ConstantsLast())
              .named("the order of the operands of '" + op.getName() + "'"));
    }
    if (op.as(Foldable.class).isPresent() && !isConstant) {
      found.add(
          Pattern.on(Operation.class, new Folder()).named("the fold of '" + op.getName() + "'"));
    }
    folds = List.copyOf(found);
    canonicalForms =
        op.as(HasCanonicalForms.class).map(HasCanonicalForms::canonicalForms).orElse(List.of());
    found.addAll(canonicalForms);
    allRewrites = found.toArray(new Pattern[0]);
  }
}
