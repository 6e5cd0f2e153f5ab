package dev.irdl.ir;

import dev.irdl.attribute.Verification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The traits of a definition, indexed by every class and interface that they have. Passes ask for
 * traits of nearly every op, and comparing classes is much faster than {@code isInstance}.
 */
final class TraitSet {
  final Trait[] all;

  /** The traits that have anything to verify. */
  final Trait[] verifying;

  /** Has a bit for each kind, by its hash, so that most kinds are ruled out with no search. */
  private final long filter;

  private final Class<?>[] kinds;
  private final Trait[] firstOfKind;

  TraitSet(List<Trait> traits) {
    Map<Class<?>, Trait> byKind = new LinkedHashMap<>();
    List<Trait> checks = new ArrayList<>();
    for (Trait trait : traits) {
      if (overridesVerify(trait)) {
        checks.add(trait);
      }
      index(trait.getClass(), trait, byKind);
    }
    this.all = traits.toArray(new Trait[0]);
    this.verifying = checks.toArray(new Trait[0]);
    this.kinds = byKind.keySet().toArray(new Class<?>[0]);
    long bits = 0;
    for (Class<?> kind : kinds) {
      bits |= 1L << kind.hashCode();
    }
    this.filter = bits;
    this.firstOfKind = byKind.values().toArray(new Trait[0]);
  }

  private static boolean overridesVerify(Trait trait) {
    try {
      return trait
              .getClass()
              .getMethod("verify", Operation.class, Verification.class)
              .getDeclaringClass()
          != Trait.class;
    } catch (NoSuchMethodException renamed) {
      return true;
    }
  }

  private static void index(@Nullable Class<?> kind, Trait trait, Map<Class<?>, Trait> byKind) {
    if (kind != null && byKind.putIfAbsent(kind, trait) == null) {
      index(kind.getSuperclass(), trait, byKind);
      for (Class<?> implemented : kind.getInterfaces()) {
        index(implemented, trait, byKind);
      }
    }
  }

  @Nullable Trait find(Class<?> kind) {
    return (filter & (1L << kind.hashCode())) == 0 ? null : search(kind);
  }

  private @Nullable Trait search(Class<?> kind) {
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i] == kind) {
        return firstOfKind[i];
      }
    }
    return null;
  }
}
