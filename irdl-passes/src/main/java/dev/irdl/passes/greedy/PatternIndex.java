package dev.irdl.passes.greedy;

import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.HasCanonicalForms;
import dev.irdl.rewrite.Pattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out once for each kind of op which patterns apply to it. */
final class PatternIndex {
  private final Settings settings;
  private final Map<OpDefinition, List<Pattern>> byDefinition = new HashMap<>();

  PatternIndex(Settings settings) {
    this.settings = settings;
  }

  List<Pattern> patternsFor(Operation op) {
    List<Pattern> found = byDefinition.get(op.getDefinition());
    if (found == null) {
      found = new ArrayList<>();
      for (Pattern pattern : settings.patterns()) {
        if (pattern.appliesTo(op)) {
          found.add(pattern);
        }
      }
      if (settings.canonicalForms() && op instanceof HasCanonicalForms owner) {
        found.addAll(owner.canonicalForms());
      }
      byDefinition.put(op.getDefinition(), found);
    }
    return found;
  }
}
