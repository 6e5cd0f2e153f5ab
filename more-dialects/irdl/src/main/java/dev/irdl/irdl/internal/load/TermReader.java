package dev.irdl.irdl.internal.load;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.Term;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.storage.EnumStorage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of the {@code .irdl} language into constraints. */
record TermReader(Scope scope) {
  /**
   * Returns the constraint that an expression states.
   *
   * @param place the kind of value that is accepted where the expression stands, if that is known
   */
  Term read(Expression expression, @Nullable Constraint place) {
    if (expression instanceof Expression.Reference reference) {
      return scope.linker.deeper(reference.head().location(), 1, () -> reference(reference, place));
    }
    return Term.of(
        Constraint.eq(
            expression instanceof Expression.NumberLiteral number
                ? Literals.number(scope.linker, number, place)
                : StringAttr.of(expression.head().value())));
  }

  private Term reference(Expression.Reference reference, @Nullable Constraint place) {
    Text name = reference.head();
    return switch (name.value()) {
      case Scope.ANY_OF -> Term.of(parts(reference, place), AnyOfConstraint::new, name.location());
      case Scope.AND -> Term.of(parts(reference, place), AllOfConstraint::new, name.location());
      case Scope.NOT -> read(soleArgument(reference), place).negated(name.location());
      case Scope.OPTIONAL, Scope.VARIADIC ->
          throw name.error(
              "'" + name.value() + "' can stand only around the whole constraint of a member");
      default -> named(reference);
    };
  }

  static Expression soleArgument(Expression.Reference reference) {
    List<Expression> arguments = reference.arguments();
    if (arguments == null || arguments.size() != 1) {
      throw reference
          .head()
          .error("'" + reference.head().value() + "' takes one constraint in angle brackets");
    }
    return arguments.get(0);
  }

  private List<Term> parts(Expression.Reference combinator, @Nullable Constraint place) {
    List<Expression> arguments = combinator.arguments();
    if (arguments == null || arguments.isEmpty()) {
      throw combinator
          .head()
          .error(
              "'"
                  + combinator.head().value()
                  + "' takes one or more constraints in angle brackets");
    }
    PlainKind kind = scope.kindOf(combinator);
    List<Term> parts = new ArrayList<>();
    for (Expression argument : arguments) {
      parts.add(read(argument, kind != null ? kind.constraint() : place));
    }
    return parts;
  }

  private Term named(Expression.Reference reference) {
    ResolvedName meaning = scope.lookUp(reference);
    List<Expression> arguments = reference.arguments();
    if (arguments == null) {
      return meaning.term();
    }
    Constraint base =
        meaning instanceof ResolvedName.Definition found ? found.base() : Constraint.any();
    AttrDefinition definition = Linker.requireParameters(base, arguments.size(), reference.head());
    List<Term> parameters = new ArrayList<>();
    for (Expression argument : arguments) {
      parameters.add(parameter(definition, parameters.size(), argument));
    }
    return Term.of(
        parameters, parts -> new ParamConstraint(definition, parts), reference.head().location());
  }

  private Term parameter(AttrDefinition definition, int index, Expression argument) {
    Constraint place = placeOf((ParametricDefinition) definition, index);
    Term term = read(argument, place);
    PlainKind kind = scope.kindOf(argument);
    boolean mixesEnums =
        kind != null
            && !kind.cases().isEmpty()
            && place instanceof EnumStorage
            && !place.equals(kind.constraint());
    if (mixesEnums || (kind != null && !place.matches(kind.example()))) {
      throw argument
          .head()
          .error(
              "parameter '"
                  + definition.parameterNames().get(index)
                  + "' of '"
                  + definition
                  + "' is "
                  + place.describe()
                  + ", so it is never of the kind "
                  + requireNonNull(kind).name());
    }
    // Every instance has a parameter of the declared kind.
    return kind != null && place.equals(term.loose()) ? Term.of(Constraint.any()) : term;
  }

  private Constraint placeOf(ParametricDefinition definition, int index) {
    String home = definition.name().substring(0, definition.name().indexOf('.'));
    PendingDialect pending = scope.linker.pending(home);
    if (pending == null) {
      return definition.signature().members().get(index).storage().constraint();
    }
    PlainKind kind =
        pending instanceof LanguageDialect language
            ? language.kindOfParameter(definition, index)
            : null;
    return kind == null ? Constraint.any() : kind.constraint();
  }
}
