package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Works out once for each definition which patterns apply to it. Threads may share it. */
public final class PatternIndex {
  private final List<Pattern> patterns;
  private final boolean canonicalForms;
  private final boolean onlyCanonicalForms;
  private final Map<OpDefinition, Pattern[]> byDefinition = new ConcurrentHashMap<>();

  public PatternIndex(Settings settings) {
    this.patterns = settings.patterns();
    this.canonicalForms = settings.canonicalForms();
    this.onlyCanonicalForms = canonicalForms && patterns.isEmpty();
  }

  /** Returns an op's folds, then the driver's own patterns, and then the canonical forms. */
  Pattern[] patternsFor(Operation op) {
    Pattern[] found =
        onlyCanonicalForms ? OpFacts.ALL.get(op).allRewrites : byDefinition.get(op.getDefinition());
    return found != null ? found : index(op);
  }

  /** Tries an op's folds and canonical forms, and returns whether one of them applied. */
  public static boolean simplify(Operation op, Rewriter rewriter) {
    for (Pattern pattern : OpFacts.ALL.get(op).allRewrites) {
      if (pattern.tryRewrite(op, rewriter)) {
        return true;
      }
    }
    return false;
  }

  private Pattern[] index(Operation op) {
    OpFacts facts = OpFacts.ALL.get(op);
    List<Pattern> found = new ArrayList<>(facts.folds);
    for (Pattern pattern : patterns) {
      if (pattern.appliesTo(op)) {
        found.add(pattern);
      }
    }
    if (canonicalForms) {
      found.addAll(facts.canonicalForms);
    }
    Pattern[] all = found.toArray(new Pattern[0]);
    byDefinition.put(op.getDefinition(), all);
    return all;
  }
}
