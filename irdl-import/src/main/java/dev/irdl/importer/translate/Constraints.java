package dev.irdl.importer.translate;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.builtin.check.Checked;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Rule;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Turns a predicate on one type or attribute into a rule. A leaf that is not known counts as true,
 * or as false under a negation, so that the rule never accepts less than the predicate.
 */
final class Constraints {
  /** Stands for the child of a predicate that applies it to something else. */
  private static final String INNER = "$_inner";

  private static final int MAX_DEFINITIONS = 30;

  private final Scope scope;
  private final Classes classes;
  private final Projections projections;
  private final Expressions expressions;

  /** For a predicate, the named constraint that has it. */
  private final Map<Def, Def> owners = new HashMap<>();

  private final Map<List<Object>, Result> results = new HashMap<>();

  /** A rule, and the leaves that it goes without. */
  record Result(Rule rule, Set<Cpp> unknown) {}

  /**
   * The place of a predicate in its tree.
   *
   * @param isNegated whether an odd number of negations lie around it
   * @param name the nearest named constraint, for the classes that it may need
   */
  private record Place(boolean isNegated, String name, int depth, Set<Cpp> unknown) {
    Place deeper() {
      return new Place(isNegated, name, depth + 1, unknown);
    }

    Place negated() {
      return new Place(!isNegated, name, depth + 1, unknown);
    }

    Place apart(String newName) {
      return new Place(isNegated, newName, depth, new LinkedHashSet<>());
    }
  }

  Constraints(Scope scope, Classes classes, Expressions expressions, Projections projections) {
    this.scope = scope;
    this.classes = classes;
    this.expressions = expressions;
    this.projections = projections;
    for (Def named : scope.dump.instancesOf("TypeConstraint")) {
      if (!named.isAnonymous() && !named.is("Variadic") && !named.is("Optional")) {
        named
            .find("predicate")
            .ifPresent(predicate -> owners.merge(predicate, named, Constraints::better));
      }
    }
  }

  private static Def better(Def one, Def other) {
    return other.name().length() < one.name().length() ? other : one;
  }

  /** Translates the predicate of a constraint. The hint names what it needs if it has no name. */
  Result of(Def constraint, String hint) {
    Place top =
        new Place(
            false, constraint.isAnonymous() ? hint : nameOf(constraint), 0, new LinkedHashSet<>());
    return new Result(
        constraint.find("predicate").map(each -> rule(each, top)).orElse(Rule.any()),
        top.unknown());
  }

  Result of(Cpp predicate, String hint) {
    Place top = new Place(false, hint, 0, new LinkedHashSet<>());
    return new Result(rule(predicate, top), top.unknown());
  }

  /** Returns a record's name without the dialect's, as in {@code Tosa_Tensor}. */
  private String nameOf(Def named) {
    int end = named.name().indexOf('_');
    String start = named.name().substring(0, end + 1).replace("_", "");
    return start.equalsIgnoreCase(scope.prefix.replace("_", ""))
        ? named.name().substring(end + 1)
        : named.name();
  }

  private Rule rule(Def predicate, Place place) {
    List<Object> key = List.of(predicate, place.isNegated());
    Result result = results.get(key);
    if (result == null) {
      Def owner = owners.get(predicate);
      Place inside = place.apart(owner == null ? place.name() : nameOf(owner));
      Rule rule = combined(predicate, inside);
      if (owner != null
          && !RuleAlgebra.isPlain(rule)
          && (!place.isNegated() || inside.unknown().isEmpty())) {
        String summary = owner.text("summary");
        rule =
            new Rule.Alias(
                inside.name(), summary.isEmpty() ? "" : "Accepts: " + summary + ".", rule);
      }
      result = new Result(rule, inside.unknown());
      results.put(key, result);
    }
    place.unknown().addAll(result.unknown());
    return result.rule();
  }

  private Rule combined(Def predicate, Place place) {
    Supplier<List<Rule>> children =
        () ->
            predicate.defs("children").stream().map(child -> rule(child, place.deeper())).toList();
    return switch (Predicates.combiner(predicate, place.depth())) {
      case "And" -> RuleAlgebra.all(children.get());
      case "Or" -> RuleAlgebra.anyOf(children.get());
      case "Not" -> RuleAlgebra.not(rule(Predicates.child(predicate), place.negated()));
      case "SubstLeaves" -> applied("", predicate, "", predicate, place);
      case "Concat" ->
          applied(
              predicate.block("prefix"),
              Predicates.child(predicate),
              predicate.block("suffix"),
              predicate,
              place);
      default -> rule(Predicates.expression(predicate), place);
    };
  }

  /** Translates a predicate that applies its child to a part, and keeps the names in the child. */
  private Rule applied(String prefix, Def substitution, String suffix, Def whole, Place place) {
    if (substitution.text("pattern").equals(Cpp.SELF.text())) {
      Cpp call =
          Predicates.leaf(prefix + INNER + "(" + substitution.text("replacement") + ")" + suffix);
      Optional<UnaryOperator<Rule>> wrap =
          call.is(Kind.CALL, INNER) && call.parts().size() == 1
              ? projections.of(call.part(0))
              : Projections.ofEach(call, INNER);
      if (wrap.isPresent()) {
        return wrap.get().apply(rule(Predicates.child(substitution), place.deeper()));
      }
    }
    return rule(Predicates.expression(whole), place);
  }

  private Rule rule(Cpp leaf, Place place) {
    if (leaf.is(Kind.NAME, "true") || leaf.equals(Cpp.SELF)) {
      return Rule.any();
    }
    if (leaf.is(Kind.NAME, "false")) {
      return Rule.none();
    }
    Optional<Rule> listed = listed(leaf, place);
    if (listed.isPresent()) {
      return listed.get();
    }
    if (leaf.is(Kind.OPERATOR, "!")) {
      return RuleAlgebra.not(rule(leaf.part(0), place.negated()));
    }
    if (leaf.is(Kind.OPERATOR, "&&") || leaf.is(Kind.OPERATOR, "||")) {
      List<Rule> parts =
          Predicates.operands(leaf.text(), leaf).stream().map(part -> rule(part, place)).toList();
      return leaf.text().equals("&&") ? RuleAlgebra.all(parts) : RuleAlgebra.anyOf(parts);
    }
    List<String> tested = leaf.classesOf("isa");
    if (tested.size() > 1) {
      return RuleAlgebra.anyOf(
          tested.stream()
              .map(name -> rule(new Cpp(Kind.CALL, "isa<" + name + ">", leaf.parts()), place))
              .toList());
    }
    Optional<Rule> known =
        tested.size() == 1 && leaf.part(0).withoutCasts().equals(Cpp.SELF)
            ? instance(tested.get(0))
            : ofPart(leaf, place);
    return known
        .or(() -> test(leaf, place))
        .orElseGet(
            () -> {
              place.unknown().add(leaf);
              return place.isNegated() ? Rule.none() : Rule.any();
            });
  }

  private Optional<Rule> instance(String cppClass) {
    Optional<Target> target = classes.find(cppClass);
    if (target.isEmpty()) {
      classes.noteMissing(cppClass);
    }
    return target.map(Target::rule);
  }

  /** Returns the rule that the table gives. */
  private Optional<Rule> listed(Cpp leaf, Place place) {
    for (Leaves.Match match : scope.leaves.matches(leaf)) {
      Cpp meaning = match.meaning();
      if (meaning != null && !match.isRecursive() && place.depth() < MAX_DEFINITIONS) {
        return ofPart(leaf, place)
            .or(() -> Optional.of(rule(meaning.replace(match.holes()), place.deeper())));
      }
      if (!match.isAnnotation()) {
        return Optional.empty();
      }
      Optional<Rule> annotation = LeafAnnotations.of(match);
      if (annotation.isPresent()) {
        return annotation;
      }
    }
    return Optional.empty();
  }

  /** Translates a leaf that looks only at one part, such as the element type. */
  private Optional<Rule> ofPart(Cpp leaf, Place place) {
    for (Cpp part : leaf.all().toList()) {
      Optional<UnaryOperator<Rule>> wrap = projections.of(part);
      if (wrap.isPresent()
          && leaf.replace(Map.of(part, Predicates.TRUE)).all().noneMatch(Cpp.SELF::equals)) {
        Place trial = place.apart(place.name());
        Rule inner = rule(leaf.replace(Map.of(part, Projections.selfFor(part))), trial);
        return trial.unknown().isEmpty() ? Optional.of(wrap.get().apply(inner)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  private Optional<Rule> test(Cpp leaf, Place place) {
    return expressions
        .test(leaf)
        .map(
            code ->
                new Rule.Test(
                    nameOf(leaf).orElse(place.name()),
                    "such that "
                        + leaf.toString().replaceAll("cast<[\\w:]+>\\(\\$_self\\)|\\$_self", "it"),
                    CodeBlock.builder()
                        .addStatement("return $T.holds(() -> $L)", Checked.class, code)
                        .build()));
  }

  /** Returns a name such as {@code Width 8} for a leaf that calls just one method or function. */
  private static Optional<String> nameOf(Cpp leaf) {
    boolean isCompared = leaf.is(Kind.OPERATOR, "==") && leaf.part(1).text().matches("\\d+");
    Cpp call = isCompared ? leaf.part(0) : leaf;
    return call.parts().size() == 1
            && call.kind() != Kind.OPERATOR
            && call.part(0).withoutCasts().equals(Cpp.SELF)
        ? Optional.of(
            Classes.simple(call.text()).replaceFirst("^get(?=[A-Z])", "")
                + (isCompared ? " " + leaf.part(1) : ""))
        : Optional.empty();
  }
}
