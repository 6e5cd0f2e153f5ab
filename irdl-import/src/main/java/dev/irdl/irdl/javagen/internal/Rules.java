package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.check.OfType;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.importer.model.Rule;
import dev.irdl.irdl.internal.model.NamedBase;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.PredicateCheck;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.BaseConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.constraint.EqConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.NotConstraint;
import dev.irdl.spi.constraint.ParamConstraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the constraints of a loaded dialect into rules. */
record Rules(ClassIndex classIndex, PredicateStubs predicates) {
  /** Returns the rule that all of some constraints make. The hint names their predicates. */
  Rule all(List<Constraint> constraints, String hint) {
    return Rule.all(each(constraints, hint));
  }

  List<Rule> each(List<Constraint> constraints, String hint) {
    return constraints.stream().map(constraint -> of(constraint, hint)).toList();
  }

  private Rule of(Constraint constraint, String hint) {
    Rule.Case only = classIndex.caseFor(constraint);
    if (only != null) {
      return only;
    }
    if (constraint instanceof EqConstraint eq) {
      return new Rule.Equal(eq.value());
    }
    if (constraint instanceof VarConstraint variable) {
      return new Rule.Variable(variable.name(), of(variable.bound(), variable.name()));
    }
    ClassName alias = classIndex.aliasFor(constraint);
    if (alias != null) {
      return new Rule.Use(alias, "");
    }
    ClassName whole = attributeClassFor(constraint);
    return whole != null ? new Rule.Instance(whole) : compound(constraint, hint);
  }

  private Rule compound(Constraint constraint, String hint) {
    if (constraint instanceof AnyConstraint) {
      return Rule.any();
    }
    if (constraint instanceof AllOfConstraint all) {
      return all(all.parts(), hint);
    }
    if (constraint instanceof AnyOfConstraint any) {
      return new Rule.AnyOf(each(any.alternatives(), hint + " choice"));
    }
    if (constraint instanceof NotConstraint not) {
      return new Rule.Not(of(not.negated(), hint + " exception"));
    }
    if (constraint instanceof ParamConstraint param) {
      return new Rule.Parameters(
          classIndex.classOf(param.definition()), List.of(), each(param.parameters(), hint));
    }
    if (constraint instanceof PredicateCheck predicate) {
      return new Rule.Custom(predicates.constraint(predicate, hint));
    }
    if (constraint instanceof NamedBase named) {
      return byName(named.spelling());
    }
    PlainKind kind = requireNonNull(classIndex.kindFor(constraint));
    return kind.integerType()
        .map(
            number ->
                Rule.all(
                    List.of(
                        Rule.instance(IntegerAttr.class),
                        new Rule.Within(ClassName.get(OfType.class), new Rule.Equal(number)))))
        .orElseGet(() -> new Rule.AnyOf(each(List.copyOf(kind.cases().values()), hint)));
  }

  /** Returns the class whose instances are just what a constraint accepts. */
  @Nullable ClassName attributeClassFor(Constraint constraint) {
    if (constraint instanceof BaseConstraint base) {
      return ClassName.get(base.type());
    }
    boolean isWhole =
        constraint instanceof DefinitionConstraint
            || (constraint instanceof ParamConstraint param
                && param.parameters().stream().allMatch(AnyConstraint.class::isInstance));
    return isWhole ? classIndex.classOf(Inference.definitionOf(constraint).orElseThrow()) : null;
  }

  private static Rule byName(String spelling) {
    CodeBlock body =
        CodeBlock.builder()
            .addStatement("$T text = attribute.toString()", String.class)
            .addStatement(
                "return text.equals($S) || text.startsWith($S) || text.startsWith($S)",
                spelling,
                spelling + "<",
                spelling + " : ")
            .build();
    return new Rule.Test(spelling, "a " + spelling, body);
  }
}
