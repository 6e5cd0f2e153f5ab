package dev.irdl.spi.constraint;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out attributes from constraints. It never looks into {@code AnyOf} or {@code Not}. */
public final class Inference {
  private Inference() {}

  /** Returns the names of the variables that every match of a constraint binds. */
  public static Set<String> variablesBoundBy(Constraint constraint) {
    Set<String> names = new HashSet<>();
    collectBound(constraint, names);
    return names;
  }

  private static void collectBound(Constraint constraint, Set<String> names) {
    List<Constraint> parts = List.of();
    if (constraint instanceof VarConstraint variable && names.add(variable.name())) {
      parts = List.of(variable.bound());
    } else if (constraint instanceof AllOfConstraint all) {
      parts = all.parts();
    } else if (constraint instanceof ParamConstraint param) {
      parts = param.parameters();
    } else if (constraint instanceof BindingConstraint binding) {
      parts = binding.applied();
    }
    for (Constraint part : parts) {
      collectBound(part, names);
    }
  }

  /** Returns whether a constraint leaves only one attribute once these variables are bound. */
  public static boolean isDetermined(Constraint constraint, Set<String> bound) {
    if (constraint instanceof VarConstraint variable) {
      return bound.contains(variable.name()) || isDetermined(variable.bound(), bound);
    }
    if (constraint instanceof AllOfConstraint all) {
      for (Constraint part : all.parts()) {
        if (isDetermined(part, bound)) {
          return true;
        }
      }
    } else if (constraint instanceof ParamConstraint param) {
      for (Constraint part : param.parameters()) {
        if (!isDetermined(part, bound)) {
          return false;
        }
      }
      return true;
    }
    return constraint instanceof EqConstraint;
  }

  /**
   * Returns the only attribute that can satisfy a constraint, or null if the bindings leave a
   * choice.
   */
  public static @Nullable Attribute infer(Constraint constraint, Bindings bindings) {
    if (constraint instanceof EqConstraint eq) {
      return eq.value();
    }
    if (constraint instanceof VarConstraint variable) {
      Attribute known = bindings.get(variable).orElse(null);
      return known != null ? known : infer(variable.bound(), bindings);
    }
    if (constraint instanceof AllOfConstraint all) {
      for (Constraint part : all.parts()) {
        Attribute inferred = infer(part, bindings);
        if (inferred != null) {
          return inferred;
        }
      }
    } else if (constraint instanceof ParamConstraint param) {
      List<Attribute> parameters = new ArrayList<>();
      for (Constraint part : param.parameters()) {
        Attribute inferred = infer(part, bindings);
        if (inferred == null) {
          return null;
        }
        parameters.add(inferred);
      }
      return param.definition().get(parameters);
    }
    return null;
  }

  /** Returns the definition that everything a constraint accepts must have, if it names one. */
  public static Optional<AttrDefinition> definitionOf(Constraint constraint) {
    if (constraint instanceof DefinitionConstraint base) {
      return Optional.of(base.definition());
    }
    if (constraint instanceof ParamConstraint param) {
      return Optional.of(param.definition());
    }
    if (constraint instanceof VarConstraint variable) {
      return definitionOf(variable.bound());
    }
    if (constraint instanceof AllOfConstraint all) {
      for (Constraint part : all.parts()) {
        Optional<AttrDefinition> found = definitionOf(part);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }
}
