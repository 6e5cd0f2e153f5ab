package dev.irdl.irdl.internal.export;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.NamedBase;
import dev.irdl.irdl.internal.model.PredicateCheck;
import dev.irdl.number.FloatFormat;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.BaseConstraint;
import dev.irdl.spi.constraint.BindingConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.constraint.EqConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the narrowest constraint that irdl ops can state and that accepts all that a given one
 * does, and reports the difference.
 */
record Widening(Symbols symbols, LossReport report) {
  Constraint of(Constraint constraint) {
    if (constraint instanceof AnyConstraint) {
      return constraint;
    }
    if (constraint instanceof EqConstraint eq) {
      return equalTo(eq.value(), 0);
    }
    if (constraint instanceof BaseConstraint base) {
      return instancesOf(base);
    }
    if (constraint instanceof DefinitionConstraint base) {
      return instancesOf(base.definition());
    }
    if (constraint instanceof NamedBase named) {
      needs(named.spelling().substring(1));
      return named;
    }
    if (constraint instanceof ParamConstraint param) {
      return withParameters(param);
    }
    if (constraint instanceof VarConstraint variable) {
      return new VarConstraint(variable.name(), of(variable.bound()));
    }
    if (constraint instanceof AllOfConstraint all) {
      return allOf(flattened(all, AllOfConstraint.class));
    }
    if (constraint instanceof AnyOfConstraint any) {
      return anyOf(flattened(any, AnyOfConstraint.class));
    }
    Constraint wider = constraint.widened();
    if (!choicesOf(wider)
        .filter(values -> isClosed(constraint) && values.stream().allMatch(constraint::matches))
        .isPresent()) {
      unchecked(constraint);
    }
    return of(wider);
  }

  private void unchecked(Constraint constraint) {
    report.unchecked(
        constraint instanceof PredicateCheck predicate
            ? predicate.title()
            : "that a value is " + constraint.describe());
  }

  private void needs(String definition) {
    String dialect = Symbols.dialectOf(definition);
    if (!dialect.equals("builtin")) {
      report.refuses("to load where the dialect '" + dialect + "' is unknown; export that too");
    }
  }

  private Constraint equalTo(Attribute value, int depth) {
    AttrDefinition definition = value.getDefinition();
    Set<Attribute> parts = Constraints.partsOf(value);
    if (parts.stream()
            .noneMatch(part -> symbols.isNew(part.getDefinition()) || part instanceof DataAttr)
        && !(value instanceof AbsentAttr)) {
      parts.forEach(part -> needs(part.getDefinition().name()));
      return Constraint.eq(value);
    }
    // MLIR parses the whole file before it knows the types that the file defines.
    if (symbols.find(definition).isPresent() && depth < Expression.MAX_DEPTH / 2) {
      return new ParamConstraint(
          definition,
          value.getParameters().stream().map(part -> equalTo(part, depth + 1)).toList());
    }
    if (!definition.parameterNames().isEmpty() || !(definition instanceof ParametricDefinition)) {
      unchecked(Constraint.eq(value));
    }
    return definition instanceof ParametricDefinition ? instancesOf(definition) : Constraint.any();
  }

  private Constraint instancesOf(BaseConstraint base) {
    if (base.type() == FloatType.class) {
      return Constraint.anyOf(Stream.of(FloatFormat.values()).map(FloatType::of).toArray());
    }
    if (Constraints.nameOf(base.type()).isPresent()) {
      return base;
    }
    if (base.type() != Attribute.class) {
      unchecked(base);
    }
    return Type.class.isAssignableFrom(base.type())
        ? Constraint.base(Type.class)
        : Constraint.any();
  }

  private Constraint instancesOf(AttrDefinition definition) {
    Constraint base = Constraint.base(definition);
    if (!symbols.isNew(definition)) {
      needs(definition.name());
    } else if (symbols.find(definition).isEmpty()) {
      unchecked(base);
      return Constraint.any();
    }
    return base;
  }

  private Constraint withParameters(ParamConstraint param) {
    if (symbols.find(param.definition()).isPresent()) {
      return new ParamConstraint(
          param.definition(), param.parameters().stream().map(this::of).toList());
    }
    // irdl.parametric can name only what the same file defines.
    Optional<Attribute> only = soleInstance(param);
    if (only.isPresent()) {
      return equalTo(only.get(), 0);
    }
    if (!param.parameters().stream().allMatch(AnyConstraint.class::isInstance)) {
      report.unchecked("the parameters in " + param.describe());
    }
    return instancesOf(param.definition());
  }

  private static Optional<Attribute> soleInstance(ParamConstraint param) {
    try {
      return isClosed(param)
          ? Optional.ofNullable(Inference.infer(param, new Bindings())).filter(param::matches)
          : Optional.empty();
    } catch (IllegalArgumentException noSuchInstance) {
      return Optional.empty();
    }
  }

  private Constraint allOf(List<Constraint> parts) {
    // Where one part lists its values, the others need only be tried on those.
    if (parts.stream().allMatch(Widening::isClosed)) {
      Constraint whole = new AllOfConstraint(parts);
      for (Constraint part : parts) {
        List<Attribute> values =
            choicesOf(part instanceof Storage ? part.widened() : part).orElse(List.of()).stream()
                .filter(whole::matches)
                .toList();
        if (!values.isEmpty()) {
          return anyOf(values.stream().map(Constraint::eq).toList());
        }
      }
    }
    List<Constraint> kept = new ArrayList<>();
    parts.stream()
        .filter(part -> !(part instanceof BaseConstraint))
        .forEach(part -> kept.add(of(part)));
    for (Constraint part : parts) {
      if (part instanceof BaseConstraint base
          && !Constraints.acceptsOnly(new AllOfConstraint(kept), base.type())) {
        kept.add(of(base));
      }
    }
    List<Constraint> needed =
        kept.stream().filter(part -> !(part instanceof AnyConstraint)).distinct().toList();
    return needed.isEmpty()
        ? Constraint.any()
        : needed.size() == 1 ? needed.get(0) : new AllOfConstraint(needed);
  }

  private Constraint anyOf(List<Constraint> alternatives) {
    if (alternatives.isEmpty()) {
      unchecked(Constraint.anyOf());
      return Constraint.any();
    }
    List<Constraint> widened =
        flattened(
            new AnyOfConstraint(alternatives.stream().map(this::of).toList()),
            AnyOfConstraint.class);
    // In MLIR an alternative that fails keeps what it has bound, which is harmless only if no other
    // can then match.
    if (widened.size() > 1
        && widened.stream().anyMatch(Constraints::hasVariables)
        && !areDisjoint(widened)) {
      report.unchecked("the variables in " + new AnyOfConstraint(alternatives).describe());
      return anyOf(widened.stream().map(Widening::withoutVariables).toList());
    }
    if (widened.contains(Constraint.any())) {
      return Constraint.any();
    }
    return widened.size() == 1 ? widened.get(0) : new AnyOfConstraint(widened);
  }

  /** Returns whether each alternative that has variables is the only one for its definition. */
  private static boolean areDisjoint(List<Constraint> alternatives) {
    Set<AttrDefinition> definitions = new HashSet<>();
    // A plain value of an exported definition has been turned into its parameters by now.
    return alternatives.stream()
        .allMatch(
            each ->
                each instanceof EqConstraint
                    || (each instanceof ParamConstraint param
                        && definitions.add(param.definition())));
  }

  private static Constraint withoutVariables(Constraint constraint) {
    List<Constraint> parts =
        Constraints.partsOf(constraint).stream().map(Widening::withoutVariables).toList();
    if (constraint instanceof ParamConstraint param) {
      return new ParamConstraint(param.definition(), parts);
    }
    return parts.isEmpty()
        ? constraint
        : constraint instanceof AnyOfConstraint
            ? new AnyOfConstraint(parts)
            : new AllOfConstraint(parts);
  }

  private static List<Constraint> flattened(Constraint whole, Class<?> combinator) {
    return combinator.isInstance(whole)
        ? Constraints.partsOf(whole).stream()
            .flatMap(part -> flattened(part, combinator).stream())
            .toList()
        : List.of(whole);
  }

  /** Returns all that a constraint accepts, if it lists that. */
  private static Optional<List<Attribute>> choicesOf(Constraint constraint) {
    List<Constraint> alternatives = flattened(constraint, AnyOfConstraint.class);
    return alternatives.stream().allMatch(EqConstraint.class::isInstance)
        ? Optional.of(alternatives.stream().map(each -> ((EqConstraint) each).value()).toList())
        : Optional.empty();
  }

  /**
   * Returns whether a constraint can be tried out here: it has no variable, and no check that might
   * hide one or be left out.
   */
  private static boolean isClosed(Constraint constraint) {
    List<Constraint> parts = Constraints.partsOf(constraint);
    if (constraint instanceof VarConstraint || constraint instanceof BindingConstraint) {
      return false;
    }
    boolean isBuiltIn =
        constraint.getClass().getPackageName().equals(AnyConstraint.class.getPackageName());
    return (isBuiltIn || constraint instanceof Storage)
        && parts.stream().allMatch(Widening::isClosed);
  }
}
