package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.UnrankedMemRefType;
import dev.irdl.builtin.UnrankedTensorType;
import dev.irdl.builtin.VectorType;
import dev.irdl.builtin.check.ElementCount;
import dev.irdl.builtin.check.FixedVector;
import dev.irdl.builtin.check.Named;
import dev.irdl.builtin.check.OneOf;
import dev.irdl.builtin.check.Rank;
import dev.irdl.builtin.check.Ranked;
import dev.irdl.builtin.check.ScalableVector;
import dev.irdl.builtin.check.Shape;
import dev.irdl.builtin.check.SignedInteger;
import dev.irdl.builtin.check.StaticShape;
import dev.irdl.builtin.check.UnsignedInteger;
import dev.irdl.builtin.check.Width;
import dev.irdl.check.OfType;
import dev.irdl.check.SignlessInteger;
import dev.irdl.importer.model.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Combines rules, and keeps them as short as a person would. */
final class RuleAlgebra {
  /** The annotations whose one element lists alternatives. */
  private static final Set<ClassName> LISTS =
      names(Width.class, Rank.class, ElementCount.class, OneOf.class, Named.class);

  private static final Set<ClassName> VECTORS = names(FixedVector.class, ScalableVector.class);
  private static final Set<ClassName> RANKED =
      names(Rank.class, Shape.class, StaticShape.class, ElementCount.class);
  private static final Set<ClassName> OPEN =
      names(
          Type.class,
          ShapedType.class,
          TensorType.class,
          RankedTensorType.class,
          UnrankedTensorType.class,
          BaseMemRefType.class,
          MemRefType.class,
          UnrankedMemRefType.class);
  private static final Set<ClassName> CLOSED =
      names(
          SignlessInteger.class,
          SignedInteger.class,
          UnsignedInteger.class,
          Width.class,
          Named.class,
          FixedVector.class,
          ScalableVector.class);
  private static final ClassName ELEMENTS = ClassName.get(ElementsOf.class);
  private static final ClassName OF_TYPE = ClassName.get(OfType.class);
  private static final Rule VECTOR = Rule.instance(VectorType.class);
  private static final Rule CONTAINER =
      new Rule.AnyOf(List.of(VECTOR, Rule.instance(TensorType.class)));

  private RuleAlgebra() {}

  static Set<ClassName> names(Class<?>... classes) {
    return Stream.of(classes).map(ClassName::get).collect(Collectors.toUnmodifiableSet());
  }

  static Rule not(Rule rule) {
    return rule instanceof Rule.Not not ? not.negated() : new Rule.Not(rule);
  }

  static Rule all(List<Rule> rules) {
    List<Rule> parts = new ArrayList<>(Rule.all(rules).conjuncts());
    if (parts.stream().anyMatch(part -> uses(part, VECTORS))) {
      parts.remove(VECTOR);
    }
    if (parts.stream().anyMatch(part -> uses(part, RANKED))) {
      parts.remove(new Rule.Use(ClassName.get(Ranked.class), ""));
    }
    for (Rule part : List.copyOf(parts)) {
      if (part instanceof Rule.Parameters of) {
        parts.remove(new Rule.Instance(of.base()));
      }
    }
    return Rule.all(merged(parts));
  }

  /** Joins the rules on an attribute's type, since an annotation cannot be repeated. */
  private static List<Rule> merged(List<Rule> parts) {
    List<Rule> merged = new ArrayList<>();
    int typed = -1;
    for (Rule part : parts) {
      if (part instanceof Rule.Within within && within.annotation().equals(OF_TYPE)) {
        if (typed >= 0) {
          Rule earlier = ((Rule.Within) merged.get(typed)).inner();
          merged.set(typed, new Rule.Within(OF_TYPE, all(List.of(earlier, within.inner()))));
          continue;
        }
        typed = merged.size();
      }
      merged.add(part);
    }
    return merged;
  }

  /** Returns a rule without what it asks of parameters. */
  static Rule onClass(Rule rule) {
    return rule instanceof Rule.Parameters of && !of.rules().isEmpty()
        ? new Rule.Instance(of.base())
        : rule;
  }

  static Rule anyOf(List<Rule> rules) {
    List<Rule> choices = new ArrayList<>();
    for (Rule rule : rules) {
      for (Rule choice : rule instanceof Rule.AnyOf any ? any.choices() : List.of(rule)) {
        add(choices, choice);
      }
    }
    if (choices.size() == 2
        && Rule.all(List.of(CONTAINER, new Rule.Within(ELEMENTS, choices.get(0))))
            .equals(choices.get(1))) {
      return new Rule.Within(ClassName.get(Like.class), choices.get(0));
    }
    return choices.contains(Rule.any())
        ? Rule.any()
        : choices.isEmpty()
            ? Rule.none()
            : choices.size() == 1 ? choices.get(0) : new Rule.AnyOf(choices);
  }

  private static void add(List<Rule> choices, Rule choice) {
    if (choice.equals(Rule.none()) || choices.contains(choice)) {
      return;
    }
    for (int i = 0; i < choices.size(); i++) {
      if (choice instanceof Rule.Use added
          && choices.get(i) instanceof Rule.Use old
          && LISTS.contains(old.annotation())
          && old.annotation().equals(added.annotation())) {
        String both = (old.arguments() + ", " + added.arguments()).replaceAll("[{}]", "");
        choices.set(i, new Rule.Use(old.annotation(), "{" + both + "}"));
        return;
      }
    }
    choices.add(choice);
  }

  /** Returns whether a rule may accept a tensor or a memref with sizes that are not known. */
  static boolean allowsDynamicShapes(Rule rule) {
    return rule.expanded().stream()
        .allMatch(
            part ->
                part instanceof Rule.AnyOf any
                    ? any.choices().stream().anyMatch(RuleAlgebra::allowsDynamicShapes)
                    : part instanceof Rule.Instance instance
                        ? OPEN.contains(instance.type())
                        : !(part instanceof Rule.Equal
                            || part instanceof Rule.Parameters
                            || uses(part, CLOSED)));
  }

  /** Returns whether a rule needs no name, since one annotation says it as well. */
  static boolean isPlain(Rule rule) {
    return rule.equals(Rule.any())
        || rule instanceof Rule.Instance
        || rule instanceof Rule.Equal
        || rule instanceof Rule.Alias
        || (rule instanceof Rule.Use use && use.arguments().isEmpty());
  }

  private static boolean uses(Rule rule, Set<ClassName> annotations) {
    return rule instanceof Rule.Use use && annotations.contains(use.annotation());
  }
}
