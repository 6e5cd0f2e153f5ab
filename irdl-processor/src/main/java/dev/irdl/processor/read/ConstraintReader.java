package dev.irdl.processor.read;

import static dev.irdl.processor.read.Combinators.ANYTHING;
import static dev.irdl.processor.read.Combinators.OPAQUE;
import static dev.irdl.processor.read.Combinators.allOf;
import static dev.irdl.processor.read.Combinators.anyOf;
import static dev.irdl.processor.read.Combinators.binding;
import static dev.irdl.processor.read.Combinators.not;
import static dev.irdl.processor.read.Combinators.withParameters;
import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.annotation.AllOf;
import dev.irdl.annotation.Any;
import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Check;
import dev.irdl.annotation.Eq;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.StorageModel;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the constraints of one definition, and gathers the variables that they use. */
final class ConstraintReader {

  private final Env env;
  private final Hierarchy hierarchy;
  private final Map<String, ConstraintModel.Variable> variables = new LinkedHashMap<>();
  private final Map<String, Set<TypeElement>> variableDeclarations = new HashMap<>();
  private final Set<TypeElement> expanding = new LinkedHashSet<>();

  /** The storage of the member being read, which encodes plain values that it must equal. */
  private Supplier<@Nullable StorageModel> storage = () -> null;

  /**
   * Whether this reads a definition that a {@code @Param} names. It then follows no further
   * {@code @Param}, since definitions may name each other.
   */
  private boolean isNested;

  ConstraintReader(Env env, Hierarchy hierarchy) {
    this.env = env;
    this.hierarchy = hierarchy;
  }

  List<ConstraintModel.Variable> variables() {
    return List.copyOf(variables.values());
  }

  /** Returns the constraints on all declarations of a member. */
  List<ConstraintModel> of(
      List<ExecutableElement> declarations, Supplier<@Nullable StorageModel> memberStorage) {
    storage = memberStorage;
    expanding.clear();
    List<ConstraintModel> all = new ArrayList<>();
    for (ExecutableElement declaration : declarations) {
      for (AnnotationMirror onType : declaration.getReturnType().getAnnotationMirrors()) {
        TypeElement alias = (TypeElement) onType.getAnnotationType().asElement();
        if (ConstraintAliases.isConstraint(alias)) {
          ConstraintAliases.requireVisibleInJars(alias);
        }
      }
      all.addAll(carriedBy(declaration));
    }
    if (all.size() < 2) {
      return all;
    }
    Map<String, ConstraintModel> distinct = new LinkedHashMap<>();
    all.forEach(constraint -> distinct.putIfAbsent(constraint.code().toString(), constraint));
    return List.copyOf(distinct.values());
  }

  private List<ConstraintModel> carriedBy(Element element) {
    List<ConstraintModel> constraints = new ArrayList<>();
    for (AnnotationUse mirror : AnnotationUse.on(element)) {
      Env.resolved(mirror.annotation().getAnnotationType(), element);
      if (ConstraintAliases.isConstraint(mirror.type())) {
        constraints.add(read(mirror));
      }
    }
    return constraints;
  }

  private ConstraintModel read(AnnotationUse use) {
    if (use.is(Any.class)) {
      return ANYTHING;
    }
    if (use.is(Base.class)) {
      return base(use.oneClass("value"), use);
    }
    if (use.is(AllOf.class)) {
      return allOf(named(use, "value"));
    }
    if (use.is(Param.class)) {
      return param(use);
    }
    if (use.is(AnyOf.class)) {
      return anyOf(named(use, "value"));
    }
    if (use.is(Not.class)) {
      return not(named(use, "value").get(0));
    }
    AnnotationUse check = AnnotationUse.find(use.type(), Check.class).orElse(null);
    return check == null ? alias(use.type(), use) : custom(use, check);
  }

  List<ConstraintModel> named(AnnotationUse use, String value) {
    return use.classes(value).stream().map(type -> named(type, use)).toList();
  }

  /** Returns the constraint that a class stands for where an annotation names it. */
  ConstraintModel named(TypeElement type, AnnotationUse use) {
    if (Env.is(type.asType(), Any.class)) {
      return ANYTHING;
    }
    if (type.getKind() == ElementKind.ANNOTATION_TYPE && ConstraintAliases.isConstraint(type)) {
      if (ElementFilter.methodsIn(type.getEnclosedElements()).stream()
          .anyMatch(element -> element.getDefaultValue() == null)) {
        throw use.mistake(
            "@"
                + type.getSimpleName()
                + " needs arguments, so its class cannot be named; put it on an alias, and name that");
      }
      AnnotationUse check = AnnotationUse.find(type, Check.class).orElse(null);
      return check == null
          ? alias(type, use)
          : custom(
              new AnnotationUse(
                  use.owner(), new AnnotationWithDefaults((DeclaredType) type.asType())),
              check);
    }
    if (env.isA(type, Constraint.class)) {
      CodeBlock code = env.instantiate(type, use, "value");
      return new ConstraintModel(
          OPAQUE,
          code,
          type.getSimpleName().toString(),
          new Condition.Test(code.toString(), Condition.ALWAYS));
    }
    return base(type, use);
  }

  /** An annotation with all its values left at their defaults. */
  private record AnnotationWithDefaults(DeclaredType getAnnotationType)
      implements AnnotationMirror {
    @Override
    public Map<? extends ExecutableElement, ? extends AnnotationValue> getElementValues() {
      return Map.of();
    }
  }

  private ConstraintModel base(TypeElement type, AnnotationUse use) {
    if (!env.isA(type, Attribute.class)) {
      throw use.mistake(
          type.getSimpleName()
              + " is not a constraint; name an attribute or type class, an alias, a variable or a class that implements Constraint");
    }
    String text = type.getSimpleName().toString();
    if (AnnotationUse.has(type, Eq.class)) {
      return EqReader.read(env, type, use, storage);
    }
    if (!AnnotationUse.has(type, AttrDef.class)) {
      env.requireAccessible(type, use.owner(), false);
      return new ConstraintModel(
          OPAQUE,
          CodeBlock.of("$T.base($T.class)", Constraint.class, ClassName.get(type)),
          text,
          new Condition.Instance(type, false));
    }
    if (new Hierarchy(env, type).abstractMethods.isEmpty()) {
      return withParameters(env, type, List.of(), List.of());
    }
    return new ConstraintModel(
        OPAQUE,
        CodeBlock.of(
            "$T.base($L)", Constraint.class, new DefinitionReferences(env).attrDefinition(type)),
        text,
        new Condition.Instance(type, true));
  }

  private ConstraintModel param(AnnotationUse use) {
    TypeElement base = use.oneClass("base");
    if (!AnnotationUse.has(base, AttrDef.class)) {
      throw use.mistake(
          "base", base.getSimpleName() + " declares no parameters; name a class that has @AttrDef");
    }
    Hierarchy declared = new Hierarchy(env, base);
    List<String> names =
        declared.abstractMethods.stream()
            .map(method -> method.get(0).getSimpleName().toString())
            .toList();
    List<String> chosen = use.strings("names").isEmpty() ? names : use.strings("names");
    List<TypeElement> given = use.classes("of");
    if (!names.containsAll(chosen) || Set.copyOf(chosen).size() < chosen.size()) {
      throw use.mistake(
          "names",
          base.getSimpleName() + " has the parameters " + names + "; name only those, once each");
    }
    if (given.size() != chosen.size()) {
      throw use.mistake(
          "of",
          "give one constraint for each of the parameters "
              + chosen
              + ", not "
              + given.size()
              + "; Any.class leaves one free, and 'names' picks some");
    }
    Supplier<@Nullable StorageModel> outer = storage;
    List<ConstraintModel> parameters = new ArrayList<>();
    List<Condition> parts = new ArrayList<>();
    for (List<ExecutableElement> parameter : declared.abstractMethods) {
      int index = chosen.indexOf(names.get(parameters.size()));
      storage =
          () -> new MemberReader(env, declared, this, parameter).storage(MemberKind.PARAMETER);
      ConstraintModel stated = index < 0 ? ANYTHING : named(given.get(index), use);
      String part = base + "." + parameters.size();
      parameters.add(stated);
      parts.add(
          new Condition.Part(
              part, Condition.all(stated.condition(), declaredBy(declared, parameter))));
    }
    storage = outer;
    return withParameters(env, base, parameters, parts);
  }

  /** Returns what a definition demands of its own parameter. */
  private Condition declaredBy(Hierarchy definition, List<ExecutableElement> parameter) {
    if (isNested) {
      return Condition.ALWAYS;
    }
    ConstraintReader reader = new ConstraintReader(env, definition);
    reader.isNested = true;
    return new MemberReader(env, definition, reader, parameter).parameterCondition();
  }

  private ConstraintModel custom(AnnotationUse use, AnnotationUse check) {
    if (!env.isA(check.oneClass("value"), Constraint.class)) {
      throw use.mistake(
          "@" + use.type().getSimpleName() + " is no constraint; a trait goes on the op's class");
    }
    ConstraintAliases.requireVisibleInJars(use.type());
    CheckReader.Call call = CheckReader.read(env, use, check, type -> named(type, use));
    Condition condition = new ConditionReader(env).check(use, call);
    ConstraintModel plain = new ConstraintModel(OPAQUE, call.code(), call.text(), condition);
    return check.flag("binds") ? binding(plain, call.constraints()) : plain;
  }

  private ConstraintModel alias(TypeElement alias, AnnotationUse use) {
    ConstraintAliases.requireVisibleInJars(alias);
    if (!expanding.add(alias)) {
      throw ConstraintAliases.cycle(
          expanding.stream().dropWhile(each -> !each.equals(alias)).toList());
    }
    ConstraintModel constraint =
        AnnotationUse.has(alias, Var.class) ? variable(alias, use) : expand(alias, use);
    expanding.remove(alias);
    return new ConstraintModel(
        constraint.standIn(),
        constraint.code(),
        alias.getSimpleName().toString(),
        constraint.condition(),
        constraint.value());
  }

  private ConstraintModel expand(TypeElement alias, AnnotationUse use) {
    List<ConstraintModel> parts = carriedBy(alias);
    if (AnnotationUse.has(alias, Eq.class)) {
      parts.add(0, EqReader.read(env, alias, use, storage));
    }
    return allOf(parts);
  }

  private ConstraintModel variable(TypeElement declaration, AnnotationUse use) {
    String name = declaration.getSimpleName().toString();
    if (!variables.containsKey(name)) {
      Set<TypeElement> declarations = new LinkedHashSet<>(List.of(declaration));
      for (TypeElement owner : hierarchy.supertypes) {
        ElementFilter.typesIn(owner.getEnclosedElements()).stream()
            .filter(
                nested ->
                    nested.getSimpleName().contentEquals(name)
                        && AnnotationUse.has(nested, Var.class))
            .forEach(declarations::add);
      }
      List<ConstraintModel> bounds = new ArrayList<>();
      declarations.forEach(each -> bounds.add(expand(each, use)));
      variables.put(name, new ConstraintModel.Variable(name, allOf(bounds)));
      variableDeclarations.put(name, declarations);
    }
    if (!variableDeclarations.getOrDefault(name, Set.of()).contains(declaration)) {
      throw use.mistake("two unrelated variables are named " + name + "; rename one");
    }
    ConstraintModel.Variable variable = requireNonNull(variables.get(name));
    return new ConstraintModel(
        new VarConstraint(name, variable.bound().standIn()),
        CodeBlock.of("$L", variable.local()),
        name,
        new Condition.Variable(name, variable.bound().condition()));
  }
}
