package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.constraint.Constraint;
import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.BindingConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.ParamConstraint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;

/** Makes the model of a constraint from those of its parts. */
final class Combinators {
  static final ConstraintModel ANYTHING =
      new ConstraintModel(
          Constraint.any(),
          CodeBlock.of("$T.any()", Constraint.class),
          "anything",
          Condition.ALWAYS);

  /** Stands for any constraint from which nothing can be inferred. */
  static final Constraint OPAQUE = Constraint.not(Constraint.any());

  private Combinators() {}

  static ConstraintModel allOf(List<ConstraintModel> all) {
    List<ConstraintModel> parts =
        all.stream().filter(part -> !(part.standIn() instanceof AnyConstraint)).toList();
    return parts.isEmpty()
        ? ANYTHING
        : parts.size() == 1
            ? parts.get(0)
            : combine(
                new AllOfConstraint(standIns(parts)), "allOf", parts, " and ", Condition.All::new);
  }

  static ConstraintModel anyOf(List<ConstraintModel> parts) {
    return combine(OPAQUE, "anyOf", parts, " or ", Condition.Either::new);
  }

  static ConstraintModel not(ConstraintModel negated) {
    return new ConstraintModel(
        OPAQUE,
        CodeBlock.of("$T.not($L)", Constraint.class, negated.code()),
        "not " + negated.text(),
        new Condition.Not(negated.condition()));
  }

  /** Returns a custom check from which the variables in its arguments can be inferred. */
  static ConstraintModel binding(ConstraintModel check, List<ConstraintModel> arguments) {
    Constraint standIn = new BindingConstraint(OPAQUE, standIns(arguments));
    if (Inference.variablesBoundBy(standIn).isEmpty()) {
      return check;
    }
    return new ConstraintModel(
        standIn,
        CodeBlock.of(
            "new $T($L, $T.of($L))",
            BindingConstraint.class,
            check.code(),
            List.class,
            codes(arguments)),
        check.text(),
        check.condition());
  }

  static ConstraintModel withParameters(
      Env env, TypeElement base, List<ConstraintModel> parameters, List<Condition> parts) {
    List<CodeBlock> arguments =
        new ArrayList<>(List.of(new DefinitionReferences(env).attrDefinition(base)));
    parameters.forEach(parameter -> arguments.add(parameter.code()));
    AttrDefinition definition =
        new StandInDefinition(base.toString(), true, Collections.nCopies(parameters.size(), ""));
    String text =
        base.getSimpleName()
            + (parameters.isEmpty()
                ? ""
                : parameters.stream().map(ConstraintModel::text).collect(joining(", ", "<", ">")));
    return new ConstraintModel(
        new ParamConstraint(definition, standIns(parameters)),
        CodeBlock.of("$T.param($L)", Constraint.class, CodeBlock.join(arguments, ", ")),
        text,
        Condition.all(new Condition.Instance(base, true), new Condition.All(parts)));
  }

  private static ConstraintModel combine(
      Constraint standIn,
      String factory,
      List<ConstraintModel> parts,
      String word,
      Function<List<Condition>, Condition> combinator) {
    return new ConstraintModel(
        standIn,
        CodeBlock.of("$T.$L($L)", Constraint.class, factory, codes(parts)),
        parts.stream().map(ConstraintModel::text).collect(joining(word)),
        combinator.apply(ConditionReader.of(parts)));
  }

  private static CodeBlock codes(List<ConstraintModel> constraints) {
    return CodeBlock.join(constraints.stream().map(ConstraintModel::code).toList(), ",$W");
  }

  private static List<Constraint> standIns(List<ConstraintModel> constraints) {
    return constraints.stream().map(ConstraintModel::standIn).toList();
  }
}
