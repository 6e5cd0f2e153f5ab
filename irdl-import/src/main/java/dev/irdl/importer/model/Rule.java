package dev.irdl.importer.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import java.util.List;

/** A constraint, in the terms in which annotations state it. */
public sealed interface Rule {

  /** Accepts what all of its parts do. */
  record All(List<Rule> parts) implements Rule {}

  /** Accepts what one of its choices does. */
  record AnyOf(List<Rule> choices) implements Rule {}

  /** Accepts what another rule refuses. */
  record Not(Rule negated) implements Rule {}

  /** Accepts the instances of a class. */
  record Instance(ClassName type) implements Rule {}

  /** Accepts one attribute. */
  record Equal(Attribute value) implements Rule {}

  /** Accepts one case of an enum. */
  record Case(ClassName type, String constant) implements Rule {}

  /** An annotation that exists, with the Java between its parentheses. */
  record Use(ClassName annotation, String arguments) implements Rule {}

  /** An annotation such as {@code ElementsOf}, which applies a rule to some part. */
  record Within(ClassName annotation, Rule inner) implements Rule {}

  /** Applies rules to the parameters of some names, or with no names to all. */
  record Parameters(ClassName base, List<String> names, List<Rule> rules) implements Rule {}

  /** A variable of the definition. */
  record Variable(String name, Rule bound) implements Rule {}

  /** A rule that the dialect names, and that becomes an annotation of the package. */
  record Alias(String name, String summary, Rule meaning) implements Rule {}

  /** A class that exists and implements {@code Constraint}. */
  record Custom(ClassName check) implements Rule {}

  /** Such a class that is still to be written, given the statements of its {@code matches}. */
  record Test(String name, String description, CodeBlock body) implements Rule {}

  static Rule any() {
    return new All(List.of());
  }

  static Rule none() {
    return new Not(any());
  }

  static Rule instance(Class<?> type) {
    return new Instance(ClassName.get(type));
  }

  static Rule all(List<Rule> rules) {
    List<Rule> parts =
        rules.stream().flatMap(rule -> rule.conjuncts().stream()).distinct().toList();
    return parts.contains(none()) ? none() : parts.size() == 1 ? parts.get(0) : new All(parts);
  }

  /** Returns the rules that must all hold for this one to, none of which is an {@link All}. */
  default List<Rule> conjuncts() {
    return this instanceof All all
        ? all.parts().stream().flatMap(part -> part.conjuncts().stream()).distinct().toList()
        : List.of(this);
  }

  /** Returns those rules with each alias replaced by its meaning. */
  default List<Rule> expanded() {
    return conjuncts().stream()
        .flatMap(
            part -> (part instanceof Alias a ? a.meaning().expanded() : List.of(part)).stream())
        .distinct()
        .toList();
  }
}
