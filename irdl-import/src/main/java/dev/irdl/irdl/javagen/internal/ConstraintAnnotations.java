package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.AllOf;
import dev.irdl.annotation.Any;
import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.check.OfType;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Spells the constraints of one class as annotations. Those can name only classes, so an inner
 * constraint becomes a nested annotation.
 */
final class ConstraintAnnotations {
  private final ClassIndex classIndex;
  private final JavaPackage home;
  private final ConstantAnnotations constants;
  private final ClassName owner;
  private final TypeSpec.Builder type;
  private final boolean isAnnotation;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, ClassName> variables = new HashMap<>();
  private final Map<List<Constraint>, ClassName> nested = new HashMap<>();

  ConstraintAnnotations(
      ClassIndex classIndex,
      JavaPackage home,
      ClassName owner,
      TypeSpec.Builder type,
      boolean isAnnotation) {
    this.isAnnotation = isAnnotation;
    this.classIndex = classIndex;
    this.home = home;
    this.constants = new ConstantAnnotations(home);
    this.owner = owner;
    this.type = type;
    names.reserve(owner.simpleName());
  }

  /** Returns the Java name of a variable that has been spelt. */
  String nameOfVariable(String name) {
    return requireNonNull(variables.get(name)).simpleName();
  }

  /**
   * Returns the annotations that state all of some constraints.
   *
   * @param hint the words from which the names of nested annotations are made
   */
  List<AnnotationSpec> annotations(List<Constraint> all, String hint) {
    List<Constraint> parts = all.stream().flatMap(this::conjuncts).distinct().toList();
    List<AnnotationSpec> annotations =
        parts.stream().flatMap(part -> annotations(part, hint).stream()).toList();
    // An annotation cannot be repeated.
    return annotations.stream().map(AnnotationSpec::type).distinct().count() == annotations.size()
        ? annotations
        : List.of(listing(AllOf.class, classes(parts, hint)));
  }

  private Stream<Constraint> conjuncts(Constraint constraint) {
    if (classIndex.aliasFor(constraint) != null) {
      return Stream.of(constraint);
    }
    return constraint instanceof AllOfConstraint all
        ? all.parts().stream().flatMap(this::conjuncts)
        : Stream.of(constraint).filter(part -> !(part instanceof AnyConstraint));
  }

  private List<AnnotationSpec> annotations(Constraint part, String hint) {
    ClassName annotation = annotationFor(part);
    if (annotation != null) {
      return List.of(AnnotationSpec.builder(annotation).build());
    }
    ClassName other = classFor(part, hint);
    if (other != null) {
      return List.of(
          listing(
              part instanceof PredicateCheck || part instanceof NamedBase
                  ? AllOf.class
                  : Base.class,
              List.of(other)));
    }
    if (part instanceof AnyOfConstraint any) {
      return List.of(listing(AnyOf.class, classes(any.alternatives(), hint + " choice")));
    }
    if (part instanceof NotConstraint not) {
      return List.of(listing(Not.class, List.of(classOf(not.negated(), hint + " exception"))));
    }
    if (part instanceof ParamConstraint param) {
      List<ClassName> parameters = new ArrayList<>();
      for (String name : param.definition().parameterNames()) {
        parameters.add(classOf(param.parameters().get(parameters.size()), hint + " " + name));
      }
      return List.of(
          new InlineAnnotation(Param.class)
              .add("base", "$T.class", classIndex.classOf(param.definition()))
              .add("of", "$L", array(parameters))
              .build());
    }
    return valuesOf(requireNonNull(classIndex.kindFor(part)), hint);
  }

  private List<AnnotationSpec> valuesOf(PlainKind kind, String hint) {
    return kind.integerType()
        .map(
            number ->
                List.of(
                    listing(Base.class, List.of(ClassName.get(IntegerAttr.class))),
                    listing(OfType.class, List.of(constants.equalTo(number)))))
        .orElseGet(
            () -> List.of(listing(AnyOf.class, classes(List.copyOf(kind.cases().values()), hint))));
  }

  /** Returns the annotation type that stands for a constraint by itself. */
  private @Nullable ClassName annotationFor(Constraint constraint) {
    ClassIndex.EnumCase only = classIndex.caseFor(constraint);
    if (only != null) {
      return constants.equalTo(only);
    }
    if (constraint instanceof EqConstraint eq) {
      return constants.equalTo(eq.value());
    }
    if (constraint instanceof VarConstraint variable) {
      if (!variables.containsKey(variable.name())) {
        List<AnnotationSpec> bound =
            new ArrayList<>(List.of(AnnotationSpec.builder(Var.class).build()));
        bound.addAll(annotations(List.of(variable.bound()), variable.name()));
        variables.put(variable.name(), declare(variable.name(), bound));
      }
      return variables.get(variable.name());
    }
    return classIndex.aliasFor(constraint);
  }

  /** Returns the attribute class or the check that stands for a constraint by itself. */
  private @Nullable ClassName classFor(Constraint constraint, String hint) {
    if (constraint instanceof PredicateCheck predicate) {
      return home.predicates.constraint(predicate, hint);
    }
    if (constraint instanceof NamedBase named) {
      return home.shared.computeIfAbsent(named, unused -> declareMatcher(named.spelling()));
    }
    return attributeClassFor(constraint);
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

  private ClassName declareMatcher(String spelling) {
    ClassName name = home.claim(spelling + " check", "");
    CodeBlock body =
        CodeBlock.builder()
            .addStatement("$T text = attribute.toString()", String.class)
            .addStatement(
                "return text.equals($S) || text.startsWith($S) || text.startsWith($S)",
                spelling,
                spelling + "<",
                spelling + " : ")
            .build();
    home.add(
        PredicateStubs.constraintClass(name, "a " + spelling, body)
            .addJavadoc(
                Javadoc.of(
                    "Accepts any " + spelling + " by its name, as its dialect has no classes.",
                    "")));
    return name;
  }

  private ClassName classOf(Constraint constraint, String hint) {
    List<Constraint> parts = conjuncts(constraint).toList();
    if (parts.isEmpty()) {
      return ClassName.get(Any.class);
    }
    ClassName named = parts.size() > 1 ? null : annotationFor(parts.get(0));
    named = named != null || parts.size() > 1 ? named : classFor(parts.get(0), hint);
    if (named != null) {
      return named;
    }
    PlainKind kind = classIndex.kindFor(constraint);
    List<AnnotationSpec> annotations = annotations(parts, hint);
    return nested.computeIfAbsent(
        parts,
        unused ->
            declare(
                kind != null ? "any " + kind.name().replaceFirst("_t$", "") : hint, annotations));
  }

  private List<ClassName> classes(List<Constraint> constraints, String hint) {
    return constraints.stream().map(constraint -> classOf(constraint, hint)).toList();
  }

  /** Returns the value of an annotation's element that takes one class for each constraint. */
  CodeBlock classLiterals(List<Constraint> constraints, String hint) {
    return array(classes(constraints, hint));
  }

  private ClassName declare(String wanted, List<AnnotationSpec> annotations) {
    ClassName name =
        owner.nestedClass(
            names.claimClass(
                home.declares(UniqueNames.upperCamel(wanted)) ? "local " + wanted : wanted,
                "Constraint"));
    TypeSpec.Builder declared = TypeSpec.annotationBuilder(name).addAnnotations(annotations);
    // JavaPoet asks for the modifiers that all members of an annotation have.
    type.addType(
        (isAnnotation ? declared.addModifiers(Modifier.PUBLIC, Modifier.STATIC) : declared)
            .build());
    return name;
  }

  private static AnnotationSpec listing(Class<?> annotation, List<ClassName> classes) {
    return AnnotationSpec.builder(annotation).addMember("value", array(classes)).build();
  }

  private static CodeBlock array(List<ClassName> classes) {
    CodeBlock listed =
        classes.stream()
            .map(each -> CodeBlock.of("$T.class", each))
            .collect(CodeBlock.joining(",$W"));
    return classes.size() == 1 ? listed : CodeBlock.of("{$L}", listed);
  }
}
