package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.irdl.internal.language.Clause;
import dev.irdl.irdl.internal.language.Declaration;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.NamedConstraint;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.OpPredicate;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.PredicateCheck;
import dev.irdl.irdl.internal.model.Summary;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one op, type or attribute of the {@code .irdl} language. */
final class LanguageDefinition {
  private final LanguageDialect dialect;
  private final Declaration declaration;
  private final Scope scope;
  private final TermReader terms;
  private final LanguageFormat format;
  private final Signature.Builder members = Signature.builder();
  private final Map<String, Location> taken = new HashMap<>();

  /** A member's constraint without the {@code Optional} or {@code Variadic} around it. */
  private record Counted(Arity arity, Expression each) {
    static Counted of(Expression expression) {
      if (expression instanceof Expression.Reference reference) {
        String name = reference.head().value();
        if (name.equals(Scope.OPTIONAL) || name.equals(Scope.VARIADIC)) {
          return new Counted(
              name.equals(Scope.OPTIONAL) ? Arity.OPTIONAL : Arity.VARIADIC,
              TermReader.soleArgument(reference));
        }
      }
      return new Counted(Arity.SINGLE, expression);
    }
  }

  LanguageDefinition(LanguageDialect dialect, Declaration declaration) {
    this.dialect = dialect;
    this.declaration = declaration;
    this.scope = new Scope(dialect);
    this.terms = new TermReader(scope);
    this.format =
        new LanguageFormat(
            declaration.text(Clause.FORMAT).orElse(new Text("", declaration.name().location())),
            scope);
    for (NamedConstraint variable : declaration.members(Clause.VARIABLES)) {
      Text name = variable.name();
      Scope.requireUnreserved(name);
      PendingDialect.claim(taken, name);
      scope.variables.put(
          name.value(),
          new ResolvedName.Deferred(
              scope,
              name,
              variable.constraint(),
              bound ->
                  format
                      .withNamedParameters(name.value(), bound)
                      .asVariable(name.value(), name.location())));
    }
  }

  @Nullable PlainKind kindOfParameter(int index) {
    return scope.kindOf(
        Counted.of(declaration.members(Clause.PARAMETERS).get(index).constraint()).each());
  }

  LoadedDefinition.Content content() {
    addAll(Clause.PARAMETERS, MemberKind.PARAMETER);
    Signature signature = signature();
    String sigil = declaration.kind() == Declaration.Kind.TYPE ? "!" : "#";
    return new LoadedDefinition.Content(
        signature,
        declaration.has(Clause.FORMAT)
            ? format.forAttribute(signature)
            : AttrFormat.standardFormat(signature, false),
        predicates(Attribute.class, sigil + fullName()),
        declaration.summary());
  }

  OpDefinition.Builder op() {
    addAll(Clause.OPERANDS, MemberKind.OPERAND);
    addAll(Clause.RESULTS, MemberKind.RESULT);
    addAll(Clause.ATTRIBUTES, MemberKind.ATTRIBUTE);
    declaration.children().forEach(this::addRegion);
    declaration.texts(Clause.SUCCESSORS).forEach(name -> add(MemberKind.SUCCESSOR, name));
    Signature signature = signature();
    OpDefinition.Builder op = OpDefinition.builder(fullName(), signature);
    predicates(Operation.class, fullName())
        .forEach(predicate -> op.trait(new OpPredicate(predicate, null)));
    if (declaration.has(Clause.SUMMARY)) {
      op.trait(new Summary(declaration.summary()));
    }
    return declaration.has(Clause.FORMAT) ? op.trait(new OpFormat(format.forOp(signature))) : op;
  }

  private String fullName() {
    return dialect.name + "." + declaration.name().value();
  }

  private Signature signature() {
    scope
        .variables
        .values()
        .forEach(ResolvedName::term); // One that no member uses can still be faulty.
    return PendingDialect.build(members, declaration.name().location());
  }

  private List<PredicateCheck> predicates(Class<?> subject, String owner) {
    return declaration.texts(Clause.PREDICATE).stream()
        .map(key -> dialect.linker.predicates.bind(key, subject, owner, ""))
        .toList();
  }

  private Member.Builder add(MemberKind kind, Text name) {
    PendingDialect.claim(taken, name);
    Member.Builder member = Member.of(kind, name.value());
    members.add(member);
    return member;
  }

  private void addAll(Clause clause, MemberKind kind) {
    for (NamedConstraint named : declaration.members(clause)) {
      Counted counted = Counted.of(named.constraint());
      Member.Builder member = add(kind, named.name()).arity(counted.arity());
      if (kind.isTyped()) {
        member.constraint(typeConstraint(counted.each()));
      } else if (counted.arity() == Arity.VARIADIC) {
        throw named
            .constraint()
            .head()
            .error("only operands, results and the arguments of a region can be variadic");
      } else {
        constrainConstant(member, counted.each());
      }
    }
  }

  private void constrainConstant(Member.Builder member, Expression expression) {
    PlainKind kind = scope.kindOf(expression);
    Constraint constraint = terms.read(expression, null).loose();
    Storage<?> storage =
        kind != null
            ? kind.storage()
            : Constraints.acceptsOnly(constraint, Type.class)
                ? Storages.attribute(Type.class)
                : null;
    if (storage != null) {
      member.storage(storage);
    }
    if (storage == null || !storage.constraint().equals(constraint)) {
      member.constraint(constraint);
    }
  }

  private Constraint typeConstraint(Expression expression) {
    Constraint constraint = terms.read(expression, null).loose();
    if (scope.kindOf(expression) != null
        || Inference.definitionOf(constraint)
            .filter(definition -> !definition.isType())
            .isPresent()) {
      throw expression.head().error("a value has a type, but this accepts no type");
    }
    return constraint;
  }

  private void addRegion(Declaration region) {
    Member.Builder member = add(MemberKind.REGION, region.name());
    List<NamedConstraint> declared = region.members(Clause.ARGUMENTS);
    List<Constraint> arguments = new ArrayList<>();
    Map<String, Location> argumentNames = new HashMap<>();
    for (NamedConstraint argument : declared) {
      PendingDialect.claim(argumentNames, argument.name());
      Counted counted = Counted.of(argument.constraint());
      if (counted.arity() == Arity.SINGLE) {
        arguments.add(typeConstraint(counted.each()));
      } else if (counted.arity() == Arity.VARIADIC && declared.size() == 1) {
        member.constraint(typeConstraint(counted.each()));
      } else {
        throw argument
            .constraint()
            .head()
            .error("a region has either single arguments or one that is variadic");
      }
    }
    String terminator = region.text(Clause.TERMINATOR).map(dialect::terminator).orElse(null);
    member.regionRule(
        new RegionRule(
            terminator != null || !arguments.isEmpty() ? 1 : 0,
            terminator != null ? 1 : Integer.MAX_VALUE,
            region.has(Clause.ARGUMENTS) && arguments.size() == declared.size()
                ? List.copyOf(arguments)
                : null,
            terminator,
            false));
  }
}
