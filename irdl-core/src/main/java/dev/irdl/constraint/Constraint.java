package dev.irdl.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.BaseConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.constraint.EqConstraint;
import dev.irdl.spi.constraint.NotConstraint;
import dev.irdl.spi.constraint.ParamConstraint;
import java.util.ArrayList;
import java.util.List;

/**
 * A condition on an attribute or a type. Implement it, best as a record, for a check of your own.
 *
 * <p>The factories take constraints, attributes (meaning {@link #eq}) and attribute classes
 * (meaning {@link #base(Class)}). What they return compares by value.
 */
public interface Constraint {
  /** Returns whether the attribute satisfies this constraint, binding variables on the way. */
  boolean matches(Attribute attribute, Bindings bindings);

  /** Returns what is accepted, as a phrase that can follow "must be". */
  String describe();

  /** Returns what is accepted once some variables are bound. */
  default String describe(Bindings bindings) {
    return describe();
  }

  /**
   * Returns a constraint made of the combinators here that accepts all that this custom check does,
   * and perhaps more. The export to IRDL, which cannot hold Java code, writes this in place of the
   * check.
   */
  default Constraint widened() {
    return any();
  }

  /** Returns whether the attribute satisfies this constraint with no variable bound beforehand. */
  default boolean matches(Attribute attribute) {
    return matches(attribute, new Bindings());
  }

  /**
   * Throws unless an attribute matches. The subject starts the message, as in {@code "operand
   * 'lhs'"}.
   *
   * @throws InvalidIrException that names the subject, what was expected and what was found
   */
  default void verify(String subject, Attribute attribute, Bindings bindings) {
    if (!bindings.tryMatch(this, attribute)) {
      throw new InvalidIrException(
          subject
              + " must be "
              + unmet(this, attribute, bindings).describe(bindings)
              + ", but is "
              + attribute);
    }
  }

  /**
   * Returns the part of a conjunction that an attribute fails, so that the message names only that.
   */
  private static Constraint unmet(Constraint failed, Attribute attribute, Bindings bindings) {
    if (failed instanceof VarConstraint variable && bindings.get(variable).isEmpty()) {
      return unmet(variable.bound(), attribute, bindings);
    }
    if (failed instanceof AllOfConstraint all) {
      for (Constraint part : all.parts()) {
        if (!bindings.wouldMatch(part, attribute)) {
          return unmet(part, attribute, bindings);
        }
      }
    }
    return failed;
  }

  /**
   * Turns an attribute or an attribute class into a constraint, and returns a constraint as it is.
   */
  static Constraint of(Object source) {
    if (source instanceof Constraint constraint) {
      return constraint;
    }
    if (source instanceof Attribute attribute) {
      return eq(attribute);
    }
    if (source instanceof Class<?> type && Attribute.class.isAssignableFrom(type)) {
      return base(type.asSubclass(Attribute.class));
    }
    throw new IllegalArgumentException(
        "expected a constraint, an attribute or an attribute class, but found " + source);
  }

  /** Accepts everything. */
  static Constraint any() {
    return new AnyConstraint();
  }

  /** Accepts one attribute. */
  static Constraint eq(Attribute value) {
    return new EqConstraint(value);
  }

  /** Accepts the instances of a class or interface. */
  static Constraint base(Class<? extends Attribute> type) {
    return new BaseConstraint(type);
  }

  /** Accepts the instances of a definition, which need have no class of its own. */
  static Constraint base(AttrDefinition definition) {
    return new DefinitionConstraint(definition);
  }

  /** Accepts what one of the alternatives accepts. */
  static Constraint anyOf(Object... alternatives) {
    return new AnyOfConstraint(listOf(alternatives));
  }

  /** Accepts what all of the parts accept. */
  static Constraint allOf(Object... parts) {
    return new AllOfConstraint(listOf(parts));
  }

  /** Accepts what a constraint refuses. */
  static Constraint not(Object negated) {
    return new NotConstraint(of(negated));
  }

  /** Accepts the instances of a definition whose parameters satisfy a constraint each. */
  static Constraint param(AttrDefinition definition, Object... parameters) {
    return new ParamConstraint(definition, listOf(parameters));
  }

  /**
   * Returns a variable whose first use must satisfy the bound, and whose later uses equal the
   * first.
   */
  static VarConstraint var(String name, Object bound) {
    return new VarConstraint(name, of(bound));
  }

  private static List<Constraint> listOf(Object[] sources) {
    List<Constraint> constraints = new ArrayList<>();
    for (Object source : sources) {
      constraints.add(of(source));
    }
    return constraints;
  }
}
