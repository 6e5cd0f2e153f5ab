package dev.irdl.passes.greedy;

import dev.irdl.ir.Operation;
import dev.irdl.rewrite.HasCanonicalForms;
import dev.irdl.rewrite.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Works out once for each class of op which patterns apply to it. Threads may share it. */
final class PatternIndex {
  private final List<Pattern> patterns;
  private final boolean canonicalForms;
  private final Map<Class<?>, Pattern[]> byClass = new ConcurrentHashMap<>();

  PatternIndex(Settings settings) {
    this.patterns = settings.patterns();
    this.canonicalForms = settings.canonicalForms();
  }

  Pattern[] patternsFor(Operation op) {
    Pattern[] found = byClass.get(op.getClass());
    return found != null ? found : index(op);
  }

  private Pattern[] index(Operation op) {
    List<Pattern> found = new ArrayList<>();
    for (Pattern pattern : patterns) {
      if (pattern.appliesTo(op)) {
        found.add(pattern);
      }
    }
    if (canonicalForms && op instanceof HasCanonicalForms owner) {
      found.addAll(owner.canonicalForms());
    }
    Pattern[] all = found.toArray(new Pattern[0]);
    byClass.put(op.getClass(), all);
    return all;
  }
}
