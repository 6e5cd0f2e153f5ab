package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import dev.irdl.annotation.AllOf;
import dev.irdl.annotation.Any;
import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Check;
import dev.irdl.annotation.Eq;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** The rules for annotation types that stand for constraints. */
final class ConstraintAliases {
  private static final List<Class<? extends Annotation>> COMBINATORS =
      List.of(Any.class, Base.class, AnyOf.class, AllOf.class, Not.class, Param.class);

  private ConstraintAliases() {}

  /** Returns whether an annotation type is a combinator, or carries one at any depth. */
  static boolean isConstraint(TypeElement annotation) {
    return isConstraint(annotation, new HashSet<>());
  }

  private static boolean isConstraint(TypeElement annotation, Set<TypeElement> seen) {
    if (COMBINATORS.stream().anyMatch(kind -> Env.is(annotation.asType(), kind))) {
      return true;
    }
    return !annotation.getQualifiedName().toString().startsWith("java.")
        && seen.add(annotation)
        && AnnotationUse.on(annotation).stream()
            .anyMatch(
                meta ->
                    meta.is(Eq.class)
                        || meta.is(Var.class)
                        || meta.is(Check.class)
                        || isConstraint(meta.type(), seen));
  }

  /** Checks an alias where it is declared, since its only users may be in other jars. */
  static void check(TypeElement alias) {
    requireVisibleInJars(alias);
    requireNoCycle(alias, new ArrayList<>(), new HashSet<>());
  }

  private static void requireNoCycle(
      TypeElement alias, List<TypeElement> path, Set<TypeElement> seen) {
    if (path.contains(alias)) {
      throw cycle(path.subList(path.indexOf(alias), path.size()));
    }
    if (alias.getKind() == ElementKind.ANNOTATION_TYPE && isConstraint(alias) && seen.add(alias)) {
      path.add(alias);
      for (AnnotationUse carried : AnnotationUse.on(alias)) {
        requireNoCycle(carried.type(), path, seen);
        carried.namedClasses().forEach(named -> requireNoCycle(named, path, seen));
      }
      path.remove(alias);
    }
  }

  /**
   * Returns whether an annotation is a {@code @Base} or an {@code @Eq} alias that only a type can
   * satisfy.
   */
  static boolean acceptsOnlyTypes(Env env, AnnotationUse use) {
    return use.is(Base.class)
        ? env.isA(use.oneClass("value"), Type.class)
        : AnnotationUse.has(use.type(), Eq.class)
            && env.isA(EqReader.valueOf(env, use.type(), use.owner()).asType(), Type.class);
  }

  static void requireVisibleInJars(TypeElement alias) {
    Retention retention = alias.getAnnotation(Retention.class);
    Target target = alias.getAnnotation(Target.class);
    if (retention != null && retention.value() == RetentionPolicy.SOURCE) {
      throw new Mistake(
          alias,
          "a constraint with SOURCE retention would vanish from jars; remove its @Retention");
    }
    if (target != null && List.of(target.value()).contains(ElementType.TYPE_USE)) {
      throw new Mistake(
          alias,
          "a constraint with a TYPE_USE target would vanish from jars; remove TYPE_USE from its @Target");
    }
  }

  /** Returns the mistake for a cycle, which is the same wherever the cycle was entered. */
  static Mistake cycle(List<TypeElement> aliases) {
    List<TypeElement> sorted =
        aliases.stream().sorted(Comparator.comparing(TypeElement::toString)).toList();
    String names = sorted.stream().map(each -> "@" + each.getSimpleName()).collect(joining(", "));
    return new Mistake(
        sorted.get(0),
        (sorted.size() == 1
                ? names + " is defined in terms of itself"
                : "the aliases " + names + " are defined in terms of each other")
            + "; break the cycle");
  }
}
