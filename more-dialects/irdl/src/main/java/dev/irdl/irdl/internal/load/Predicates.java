package dev.irdl.irdl.internal.load;

import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.PredicateCheck;
import dev.irdl.irdl.load.SkippedPredicate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Looks up the keys of one load, and remembers those that it leaves out. */
public final class Predicates {
  public record Binding(Class<?> subject, Predicate<Object> test) {}

  private final Map<String, Binding> bindings;
  private final boolean skipsUnbound;
  private final Set<SkippedPredicate> skipped = new LinkedHashSet<>();

  public Predicates(Map<String, Binding> bindings, boolean skipsUnbound) {
    this.bindings = bindings;
    this.skipsUnbound = skipsUnbound;
  }

  /** Returns the check of a key that a definition applies to attributes, ops or regions. */
  PredicateCheck bind(Text key, Class<?> subject, String definition, String summary) {
    Binding binding = bindings.get(key.value());
    PredicateCheck check =
        new PredicateCheck(key.value(), summary, binding == null ? null : binding.test(), true);
    if (binding == null && !skipsUnbound) {
      throw key.error(
          check.title()
              + " is not bound; bind it with DialectLoader.withPredicate, or leave such checks out (--irdl-skip-predicates)");
    }
    if (binding == null) {
      skipped.add(new SkippedPredicate(key.value(), definition, key.location()));
    } else if (!subject.isAssignableFrom(binding.subject())
        && !binding.subject().isAssignableFrom(subject)) {
      throw key.error(
          check.title()
              + " is bound for the class "
              + binding.subject().getSimpleName()
              + ", but is applied here to the class "
              + subject.getSimpleName());
    }
    return check;
  }

  List<SkippedPredicate> skipped() {
    return List.copyOf(skipped);
  }
}
