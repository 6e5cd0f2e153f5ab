package dev.irdl.processor.read;

import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.Condition.All;
import dev.irdl.processor.model.Condition.Constant;
import dev.irdl.processor.model.Condition.Either;
import dev.irdl.processor.model.Condition.Not;
import dev.irdl.processor.model.Condition.Part;
import dev.irdl.processor.model.Condition.Test;
import dev.irdl.processor.model.Condition.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Proves that conditions cannot hold together, by a search that branches at each alternative, such
 * as an {@code @AnyOf}, and drops a branch whose {@link Assumptions} clash. What it cannot decide
 * counts as satisfiable.
 */
final class Satisfiability {
  /** Branches grow exponentially, so the search gives up after this many. */
  private static final int MAX_BRANCHES = 2_000;

  /**
   * A condition that must hold, or fail, for an attribute.
   *
   * @param subject the attribute's name within this proof
   * @param binds whether variables are bound here, which they never are under a negation
   */
  private record Goal(String subject, Condition condition, boolean holds, boolean binds) {
    Goal with(Condition other) {
      return new Goal(subject, other, holds, binds);
    }
  }

  private final Deque<Goal> goals = new ArrayDeque<>();
  private final Deque<List<Goal>> choices;
  private final Assumptions facts;

  private Satisfiability(Assumptions facts, Deque<List<Goal>> choices) {
    this.facts = facts;
    this.choices = choices;
  }

  /** Returns whether it is certain that no attributes satisfy these conditions, one each. */
  static boolean isImpossible(Env env, List<Condition> conditions) {
    Satisfiability first = new Satisfiability(new Assumptions(env), new ArrayDeque<>());
    for (Condition condition : conditions) {
      first.goals.add(new Goal("member" + first.goals.size(), condition, true, true));
    }
    Deque<Satisfiability> branches = new ArrayDeque<>(List.of(first));
    for (int tried = 0; tried < MAX_BRANCHES && !branches.isEmpty(); tried++) {
      Satisfiability branch = branches.pop();
      while (!branch.goals.isEmpty()) {
        branch.assume(branch.goals.pop());
      }
      if (branch.facts.clash()) {
        continue;
      }
      if (branch.choices.isEmpty()) {
        return false;
      }
      for (Goal choice : branch.choices.pop()) {
        Satisfiability next =
            new Satisfiability(branch.facts.copy(), new ArrayDeque<>(branch.choices));
        next.goals.add(choice);
        branches.push(next);
      }
    }
    return branches.isEmpty();
  }

  private void assume(Goal goal) {
    Condition condition = goal.condition();
    if (condition instanceof All all) {
      assume(goal, all.parts(), goal.holds());
    } else if (condition instanceof Either either) {
      assume(goal, either.choices(), !goal.holds());
    } else if (condition instanceof Not not) {
      // What a variable means under a negation depends on whether it has been bound by then.
      if (not.negated() instanceof Variable || !hasVariables(not.negated())) {
        goals.add(new Goal(goal.subject(), not.negated(), !goal.holds(), false));
      }
    } else if (condition instanceof Part part) {
      String subject = facts.addPart(goal.subject(), part.name());
      goals.add(new Goal(subject, part.condition(), goal.holds(), goal.binds()));
    } else if (condition instanceof Variable variable && goal.binds()) {
      if (facts.bind(goal.subject(), variable)) {
        goals.add(goal.with(variable.bound()));
      }
    } else {
      facts.add(goal.subject(), condition, goal.holds());
      if (goal.holds()) {
        children(condition).forEach(implied -> goals.add(goal.with(implied)));
      }
    }
  }

  private void assume(Goal goal, List<Condition> conditions, boolean needsAll) {
    List<Goal> each = conditions.stream().map(goal::with).toList();
    if (needsAll) {
      goals.addAll(each);
    } else if (!goal.holds() || !conditions.contains(Condition.ALWAYS)) {
      choices.add(each);
    }
  }

  static boolean hasVariables(Condition condition) {
    return condition instanceof Variable
        || children(condition).stream().anyMatch(Satisfiability::hasVariables);
  }

  private static List<Condition> children(Condition condition) {
    if (condition instanceof All all) {
      return all.parts();
    }
    if (condition instanceof Either either) {
      return either.choices();
    }
    if (condition instanceof Not not) {
      return List.of(not.negated());
    }
    if (condition instanceof Part part) {
      return List.of(part.condition());
    }
    if (condition instanceof Constant constant) {
      return List.of(constant.implied());
    }
    return condition instanceof Test test ? List.of(test.implied()) : List.of();
  }
}
