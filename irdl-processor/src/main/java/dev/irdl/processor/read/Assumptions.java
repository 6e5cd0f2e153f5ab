package dev.irdl.processor.read;

import static java.util.stream.Collectors.groupingBy;

import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.Condition.Bounds;
import dev.irdl.processor.model.Condition.Constant;
import dev.irdl.processor.model.Condition.Instance;
import dev.irdl.processor.model.Condition.Test;
import dev.irdl.processor.model.Condition.Variable;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * What one branch of a {@link Satisfiability} search assumes: that conditions hold or fail for
 * attributes, which are called subjects. Subjects that bind the same variable are equal.
 */
final class Assumptions {
  private record Fact(String subject, Condition condition, boolean holds) {}

  private record Part(String whole, String name) {
    String subject() {
      return whole + "/" + name;
    }
  }

  private final Env env;
  private final Set<Fact> facts = new LinkedHashSet<>();
  private final Set<Part> parts = new LinkedHashSet<>();
  private final Map<String, String> firstUses = new HashMap<>();

  /** A union-find forest of equal subjects: the parent of each that is no root. */
  private final Map<String, String> equals = new HashMap<>();

  Assumptions(Env env) {
    this.env = env;
  }

  Assumptions copy() {
    Assumptions copy = new Assumptions(env);
    copy.facts.addAll(facts);
    copy.parts.addAll(parts);
    copy.firstUses.putAll(firstUses);
    copy.equals.putAll(equals);
    return copy;
  }

  void add(String subject, Condition condition, boolean holds) {
    facts.add(new Fact(subject, condition, holds));
  }

  /** Returns the subject for a named part of another, such as a parameter of a type. */
  String addPart(String whole, String name) {
    Part part = new Part(whole, name);
    parts.add(part);
    return part.subject();
  }

  /** Makes a subject equal to a variable, and returns whether that is its first use. */
  boolean bind(String subject, Variable variable) {
    add(subject, variable, true);
    String first = firstUses.putIfAbsent(variable.name(), subject);
    if (first != null) {
      unite(subject, first);
    }
    return first == null;
  }

  private String find(String subject) {
    String next = equals.get(subject);
    return next == null ? subject : find(next);
  }

  private boolean unite(String one, String other) {
    return !find(one).equals(find(other)) && equals.put(find(one), find(other)) == null;
  }

  /** Returns whether the facts cannot all be true. */
  boolean clash() {
    uniteParts();
    return facts.stream().collect(groupingBy(fact -> find(fact.subject()))).values().stream()
        .anyMatch(this::clash);
  }

  /** Equal attributes have equal parts. */
  private void uniteParts() {
    boolean hasChanged = true;
    while (hasChanged) {
      hasChanged = false;
      Map<Part, String> seen = new HashMap<>();
      for (Part part : parts) {
        String same = seen.putIfAbsent(new Part(find(part.whole()), part.name()), part.subject());
        hasChanged |= same != null && unite(part.subject(), same);
      }
    }
  }

  private boolean clash(List<Fact> about) {
    for (Fact one : about) {
      for (Fact other : one.holds() ? about : List.<Fact>of()) {
        if (other.holds()
            ? excludes(one.condition(), other.condition())
            : implies(one.condition(), other.condition())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean excludes(Condition one, Condition other) {
    if (one instanceof Constant a && other instanceof Constant b) {
      return a.value().getClass() == b.value().getClass() && !a.value().equals(b.value());
    }
    if (one instanceof Bounds a && other instanceof Bounds b) {
      return a.min() > b.max();
    }
    if (one instanceof Instance a && other instanceof Instance b) {
      return a.isExact() ? !isA(a.type(), b.type()) : areDisjoint(a.type(), b.type());
    }
    return false;
  }

  private boolean implies(Condition one, Condition other) {
    if (one instanceof Bounds a && other instanceof Bounds b) {
      return b.min() <= a.min() && a.max() <= b.max();
    }
    if (one instanceof Instance a && other instanceof Instance b && !b.isExact()) {
      return isA(a.type(), b.type());
    }
    if (one instanceof Test a && other instanceof Test b) {
      return a.code().equals(b.code());
    }
    return one.equals(other);
  }

  private boolean areDisjoint(TypeElement one, TypeElement other) {
    if (isA(one, other) || isA(other, one)) {
      return false;
    }
    return (one.getKind().isClass() && other.getKind().isClass())
        || hasNoSubclassThatIs(one, other)
        || hasNoSubclassThatIs(other, one);
  }

  private boolean hasNoSubclassThatIs(TypeElement type, TypeElement other) {
    if (!type.getModifiers().contains(Modifier.SEALED)) {
      return type.getModifiers().contains(Modifier.FINAL);
    }
    // A compiler may list none while it has yet to look for them.
    List<? extends TypeMirror> permitted = type.getPermittedSubclasses();
    return !permitted.isEmpty()
        && permitted.stream()
            .map(Env::classOf)
            .allMatch(subclass -> subclass != null && areDisjoint(subclass, other));
  }

  private boolean isA(TypeElement type, TypeElement base) {
    return env.types()
        .isSubtype(env.types().erasure(type.asType()), env.types().erasure(base.asType()));
  }
}
