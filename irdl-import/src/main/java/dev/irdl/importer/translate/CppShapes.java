package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.check.ElementCount;
import dev.irdl.builtin.check.Rank;
import dev.irdl.builtin.check.Ranked;
import dev.irdl.builtin.check.Shape;
import dev.irdl.builtin.check.StaticShape;
import dev.irdl.importer.model.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Allows for the types that are shaped in MLIR by methods that only C++ has. They are no {@code
 * ShapedType} here, so a rule on shapes would refuse them all.
 */
final class CppShapes {
  private static final Rule SHAPED = Rule.instance(ShapedType.class);
  private static final Set<ClassName> ON_SHAPES =
      RuleAlgebra.names(
          ElementsOf.class,
          Rank.class,
          Ranked.class,
          Shape.class,
          StaticShape.class,
          ElementCount.class);

  private final Classes classes;
  private final List<Rule> own;

  CppShapes(Classes classes) {
    this.classes = classes;
    this.own =
        classes.ownDefinitions().stream()
            .filter(Target::isShapedInCpp)
            .flatMap(def -> classes.find(Classes.cppName(def)).stream())
            .map(Target::rule)
            .toList();
  }

  /** Returns whether a rule names such a type. */
  boolean occurIn(Rule rule) {
    return rule.expanded().stream()
        .anyMatch(
            part ->
                part instanceof Rule.AnyOf any
                    ? any.choices().stream().anyMatch(this::occurIn)
                    : isOne(part));
  }

  private boolean isOne(Rule part) {
    return classes.targetOf(RuleAlgebra.onClass(part)).filter(Target::isShapedInCpp).isPresent();
  }

  /**
   * Returns a rule that asks nothing about the shape of such a type, or the same if it never did.
   */
  Rule widened(Rule rule) {
    List<Rule> parts = rule.expanded();
    boolean isSuch = parts.stream().anyMatch(this::isOne);
    if (!isSuch
        && !own.isEmpty()
        && parts.contains(SHAPED)
        && parts.stream().allMatch(CppShapes::isOnShape)) {
      return RuleAlgebra.anyOf(Stream.concat(Stream.of(rule), own.stream()).toList());
    }
    List<Rule> kept =
        parts.stream()
            .filter(part -> !isSuch || !isOnShape(part))
            .map(
                part ->
                    part instanceof Rule.AnyOf any
                        ? new Rule.AnyOf(any.choices().stream().map(this::widened).toList())
                        : part)
            .toList();
    return kept.equals(parts) ? rule : Rule.all(kept);
  }

  private static boolean isOnShape(Rule part) {
    return part.equals(SHAPED)
        || (part instanceof Rule.Use use && ON_SHAPES.contains(use.annotation()))
        || (part instanceof Rule.Within within && ON_SHAPES.contains(within.annotation()))
        || (part instanceof Rule.AnyOf any
            && any.choices().stream()
                .flatMap(each -> each.expanded().stream())
                .allMatch(CppShapes::isOnShape))
        || (part instanceof Rule.Test test
            && test.body()
                .toString()
                .matches("(?s).*(ShapedType|Checked\\.(shape|elementCount)).*"));
  }
}
