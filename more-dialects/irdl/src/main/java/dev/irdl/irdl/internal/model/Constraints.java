package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Builtin;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.dialect.Dialect;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.BaseConstraint;
import dev.irdl.spi.constraint.BindingConstraint;
import dev.irdl.spi.constraint.EqConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.NotConstraint;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Questions about the shape of a constraint. */
public final class Constraints {
  /**
   * Names for whole classes of definitions. MLIR wraps a type to make it an attribute, and here it
   * is one already.
   */
  public static final Map<String, Class<? extends Attribute>> FAMILIES =
      Map.of("!builtin.float", FloatType.class, "#builtin.type", Type.class);

  private Constraints() {}

  /** Returns the constraints that a built-in combinator is made of. */
  public static List<Constraint> partsOf(Constraint constraint) {
    if (constraint instanceof AllOfConstraint all) {
      return all.parts();
    }
    if (constraint instanceof AnyOfConstraint any) {
      return any.alternatives();
    }
    if (constraint instanceof ParamConstraint param) {
      return param.parameters();
    }
    if (constraint instanceof VarConstraint variable) {
      return List.of(variable.bound());
    }
    if (constraint instanceof BindingConstraint binding) {
      return binding.applied();
    }
    return constraint instanceof NotConstraint not ? List.of(not.negated()) : List.of();
  }

  /** Returns an attribute and all that it is made of, at any depth. */
  public static Set<Attribute> partsOf(Attribute whole) {
    Set<Attribute> seen = new LinkedHashSet<>(List.of(whole));
    Deque<Attribute> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      pending.pop().getParameters().stream().filter(seen::add).forEach(pending::push);
    }
    return seen;
  }

  /** Returns whether a variable occurs anywhere in a constraint. */
  public static boolean hasVariables(Constraint constraint) {
    return constraint instanceof VarConstraint
        || partsOf(constraint).stream().anyMatch(Constraints::hasVariables);
  }

  /** Returns whether all that a constraint accepts is plainly of a class. */
  public static boolean acceptsOnly(Constraint constraint, Class<?> kind) {
    if (constraint instanceof AnyOfConstraint) {
      return partsOf(constraint).stream().allMatch(part -> acceptsOnly(part, kind));
    }
    if (constraint instanceof AllOfConstraint || constraint instanceof VarConstraint) {
      return partsOf(constraint).stream().anyMatch(part -> acceptsOnly(part, kind));
    }
    if (constraint instanceof EqConstraint eq) {
      return kind.isInstance(eq.value());
    }
    if (constraint instanceof BaseConstraint base) {
      return kind.isAssignableFrom(base.type());
    }
    if (constraint instanceof NamedBase named) {
      return named.isType() && kind == Type.class;
    }
    return Inference.definitionOf(constraint).orElse(null)
            instanceof ParametricDefinition definition
        && kind.isAssignableFrom(definition.instanceClass());
  }

  /**
   * Returns the constraint that accepts the instances of a definition, from which one without
   * parameters can be inferred.
   */
  public static Constraint instancesOf(AttrDefinition definition) {
    if (definition instanceof CoreDefinition core) {
      return core.soleInstance().map(Constraint::eq).orElse(Constraint.base(core.instanceClass()));
    }
    return definition.parameterNames().isEmpty()
        ? Constraint.param(definition)
        : Constraint.base(definition);
  }

  /** Returns MLIR's name for one of core's classes, such as {@code !builtin.integer}. */
  public static Optional<String> nameOf(Class<? extends Attribute> kind) {
    if (kind == Type.class) {
      return Optional.of("#builtin.type");
    }
    return Builtin.dialect().typesAndAttributes().stream()
        .filter(
            each ->
                each instanceof CoreDefinition && instancesOf(each).equals(Constraint.base(kind)))
        .map(each -> (each.isType() ? "!" : "#") + each.name())
        .findFirst();
  }

  /** Returns a dialect's types and attributes, but for those that core implements by hand. */
  public static List<ParametricDefinition> parametricIn(Dialect dialect) {
    return dialect.typesAndAttributes().stream()
        .filter(ParametricDefinition.class::isInstance)
        .map(ParametricDefinition.class::cast)
        .toList();
  }
}
