package dev.irdl.trait;

import dev.irdl.internal.ir.PerDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.symbol.Symbol;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the ops of one definition state their effects. */
abstract class EffectModel {
  static final PerDefinition<EffectModel> ALL =
      new PerDefinition<>() {
        @Override
        protected EffectModel compute(Operation sample) {
          if (sample.hasTrait(RecursiveEffects.class)) {
            return new Recursive(sample);
          }
          if (sample.as(HasEffects.class).isPresent()) {
            return new Listed(sample);
          }
          return sample.hasTrait(NoMemoryEffect.class) ? new None(sample) : new Unknown(sample);
        }
      };

  final boolean alwaysMatters;

  private EffectModel(Operation sample) {
    alwaysMatters = sample.hasTrait(Terminator.class) || sample.hasTrait(Symbol.class);
  }

  /** Returns what an op does by itself, or null if it may do anything. */
  abstract @Nullable List<Effect> stated(Operation op);

  /**
   * Answers a question about effects for an op, and for nested ops if its effects are recursive.
   *
   * @param known answers for ops with regions, which this call may use and add to
   */
  abstract boolean answer(
      EffectQuestion question, Operation op, @Nullable Map<Operation, Boolean> known);

  boolean isRecursive() {
    return false;
  }

  private static final class Unknown extends EffectModel {
    Unknown(Operation sample) {
      super(sample);
    }

    @Override
    @Nullable List<Effect> stated(Operation op) {
      return null;
    }

    @Override
    boolean answer(EffectQuestion question, Operation op, @Nullable Map<Operation, Boolean> known) {
      return false;
    }
  }

  private static final class None extends EffectModel {
    None(Operation sample) {
      super(sample);
    }

    @Override
    List<Effect> stated(Operation op) {
      return List.of();
    }

    @Override
    boolean answer(EffectQuestion question, Operation op, @Nullable Map<Operation, Boolean> known) {
      return true;
    }
  }

  private static final class Listed extends EffectModel {
    Listed(Operation sample) {
      super(sample);
    }

    @Override
    List<Effect> stated(Operation op) {
      return op.as(HasEffects.class).orElseThrow().effects();
    }

    @Override
    boolean answer(EffectQuestion question, Operation op, @Nullable Map<Operation, Boolean> known) {
      return question.allows(stated(op));
    }
  }

  private static final class Recursive extends EffectModel {
    Recursive(Operation sample) {
      super(sample);
    }

    @Override
    List<Effect> stated(Operation op) {
      return op.as(HasEffects.class).map(HasEffects::effects).orElse(List.of());
    }

    @Override
    boolean answer(EffectQuestion question, Operation op, @Nullable Map<Operation, Boolean> known) {
      return question.holdsFor(op, known);
    }

    @Override
    boolean isRecursive() {
      return true;
    }
  }
}
