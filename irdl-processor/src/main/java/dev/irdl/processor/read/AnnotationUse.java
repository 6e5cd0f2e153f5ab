package dev.irdl.processor.read;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** One annotation on one element, with typed access to its values. */
record AnnotationUse(Element owner, AnnotationMirror annotation) {
  static List<AnnotationUse> on(Element element) {
    return element.getAnnotationMirrors().stream()
        .map(annotation -> new AnnotationUse(element, annotation))
        .toList();
  }

  static Optional<AnnotationUse> find(Element element, Class<? extends Annotation> kind) {
    for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
      AnnotationUse use = new AnnotationUse(element, annotation);
      if (use.is(kind)) {
        return Optional.of(use);
      }
    }
    return Optional.empty();
  }

  static boolean has(Element element, Class<? extends Annotation> kind) {
    return find(element, kind).isPresent();
  }

  TypeElement type() {
    return (TypeElement) annotation.getAnnotationType().asElement();
  }

  boolean is(Class<? extends Annotation> kind) {
    return type().getQualifiedName().contentEquals(kind.getCanonicalName());
  }

  /** Returns the annotation's elements in the order of their declaration. */
  List<ExecutableElement> elements() {
    return ElementFilter.methodsIn(type().getEnclosedElements());
  }

  /** Returns a value as it was written, or null if it was left at its default. */
  @Nullable AnnotationValue stated(String name) {
    for (var entry : annotation.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(name)) {
        return entry.getValue();
      }
    }
    return null;
  }

  AnnotationValue value(String name) {
    AnnotationValue value = stated(name);
    if (value != null) {
      return value;
    }
    for (ExecutableElement element : elements()) {
      if (element.getSimpleName().contentEquals(name)) {
        value = element.getDefaultValue();
      }
    }
    if (value == null) {
      throw new UnresolvedType(owner);
    }
    return value;
  }

  /** Returns a value of a class. The compiler gives a string where it could not resolve one. */
  <T> T as(AnnotationValue value, Class<T> kind) {
    Object held = value.getValue();
    if (!kind.isInstance(held)
        || (held instanceof TypeMirror type && type.getKind() == TypeKind.ERROR)) {
      throw new UnresolvedType(owner);
    }
    return kind.cast(held);
  }

  String string(String name) {
    return as(value(name), String.class);
  }

  boolean flag(String name) {
    return as(value(name), Boolean.class);
  }

  long number(String name) {
    return as(value(name), Number.class).longValue();
  }

  List<AnnotationValue> list(String name) {
    AnnotationValue value = value(name);
    return value.getValue() instanceof List<?> list
        ? list.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  List<String> strings(String name) {
    return list(name).stream().map(value -> as(value, String.class)).toList();
  }

  /** Returns whether a value is {@code void.class}, which stands for none. */
  boolean isVoid(String name) {
    List<AnnotationValue> values = list(name);
    return values.size() == 1 && as(values.get(0), TypeMirror.class).getKind() == TypeKind.VOID;
  }

  List<TypeElement> classes(String name) {
    List<TypeElement> classes = new ArrayList<>();
    for (AnnotationValue value : list(name)) {
      TypeMirror type = as(value, TypeMirror.class);
      if (!(type instanceof DeclaredType declared) || type.getKind() != TypeKind.DECLARED) {
        throw mistake(name, type + " cannot stand here; name a class or an annotation type");
      }
      classes.add((TypeElement) declared.asElement());
    }
    return classes;
  }

  /** Returns the classes that the stated values name. */
  List<TypeElement> namedClasses() {
    return annotation.getElementValues().keySet().stream()
        .flatMap(element -> list(element.getSimpleName().toString()).stream())
        .flatMap(
            value ->
                Stream.ofNullable(
                    value.getValue() instanceof TypeMirror type ? Env.classOf(type) : null))
        .toList();
  }

  TypeElement oneClass(String name) {
    return classes(name).get(0);
  }

  Mistake mistake(String message) {
    return new Mistake(owner, annotation, null, message);
  }

  Mistake mistake(String name, String message) {
    return new Mistake(owner, annotation, stated(name), message);
  }
}
