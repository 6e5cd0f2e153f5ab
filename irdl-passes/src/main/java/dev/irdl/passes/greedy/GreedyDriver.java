package dev.irdl.passes.greedy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.passes.Repair;
import dev.irdl.passes.internal.greedy.Fixpoint;
import dev.irdl.passes.internal.greedy.PatternIndex;
import dev.irdl.passes.internal.greedy.Settings;
import dev.irdl.rewrite.Pattern;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Applies patterns until none matches. On the way it folds ops, erases what is dead, keeps one copy
 * of each constant at the start of its function, and moves the constant operands of commutative ops
 * to the end.
 *
 * <p>A round visits every op once, and then again only when something that it touches has changed.
 * A driver is immutable, and may be used on several isolated ops at once.
 */
public final class GreedyDriver {
  /** How many rounds there are at most, unless {@link #withMaxRounds} says otherwise. */
  public static final int DEFAULT_MAX_ROUNDS = 10;

  private final Settings settings;
  private final PatternIndex patterns;

  private GreedyDriver(Settings settings) {
    this.settings = settings;
    this.patterns = new PatternIndex(settings);
  }

  /** Returns a driver that tries these patterns in order. */
  public static GreedyDriver of(Pattern... patterns) {
    return of(List.of(patterns));
  }

  /** Returns a driver that tries these patterns in order. */
  public static GreedyDriver of(List<Pattern> patterns) {
    return new GreedyDriver(
        new Settings(List.copyOf(patterns), false, true, DEFAULT_MAX_ROUNDS, 0));
  }

  /** Returns this driver, but also trying each op's canonical forms, after the patterns. */
  public GreedyDriver withCanonicalForms() {
    return new GreedyDriver(
        new Settings(
            settings.patterns(),
            true,
            settings.cleansBlocks(),
            settings.maxRounds(),
            settings.rewriteLimit()));
  }

  /** Returns this driver, but leaving unreachable blocks and unused block arguments in place. */
  public GreedyDriver keepingBlocks() {
    return new GreedyDriver(
        new Settings(
            settings.patterns(),
            settings.canonicalForms(),
            false,
            settings.maxRounds(),
            settings.rewriteLimit()));
  }

  /** Returns this driver, but content with what it has reached after so many rounds. */
  public GreedyDriver withMaxRounds(int rounds) {
    if (rounds < 1) {
      throw new IllegalArgumentException("there must be at least one round, not " + rounds);
    }
    return new GreedyDriver(
        new Settings(
            settings.patterns(),
            settings.canonicalForms(),
            settings.cleansBlocks(),
            rounds,
            settings.rewriteLimit()));
  }

  /**
   * Returns this driver with a limit on the rewrites in one isolated op, beyond which the patterns
   * are taken to be endless. With zero, the default, it grows with the number of ops.
   */
  public GreedyDriver withRewriteLimit(int rewrites) {
    if (rewrites < 0) {
      throw new IllegalArgumentException("the limit cannot be negative, but is " + rewrites);
    }
    return new GreedyDriver(
        new Settings(
            settings.patterns(),
            settings.canonicalForms(),
            settings.cleansBlocks(),
            settings.maxRounds(),
            rewrites));
  }

  /**
   * Rewrites all that an op holds, but not the op itself, and returns whether anything changed.
   *
   * @throws DiagnosticException that names the patterns, if they go on without end
   */
  public boolean apply(Operation root) {
    Set<Operation> settled = new HashSet<>();
    Deque<Fixpoint> unsettled = new ArrayDeque<>();
    unsettled.push(new Fixpoint(root, settled, settings, patterns));
    boolean changed = false;
    // Each isolated op converges alone, so one that is slow to settle costs the others no round.
    while (!unsettled.isEmpty()) {
      Operation inner = unsettled.getFirst().nextIsolatedOp();
      if (inner != null) {
        unsettled.push(new Fixpoint(inner, settled, settings, patterns));
      } else {
        changed |= unsettled.pop().reach();
      }
    }
    if (changed) {
      Repair.applyAll(root);
    }
    return changed;
  }
}
