package dev.irdl.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The compiler's services, as the readers of one package use them.
 *
 * @param sources the names of the top-level classes that are being compiled
 * @param dependencies the facades of the other dialects that have been referred to so far
 * @param library the library's classes that have been looked up, which is slow
 */
record Env(
    Elements elements,
    javax.lang.model.util.Types types,
    PackageElement home,
    Mistakes mistakes,
    Set<String> sources,
    DocComments docs,
    Set<ClassName> dependencies,
    Map<Class<?>, TypeElement> library) {
  /** Returns whether an element is being compiled, rather than read from a class file. */
  boolean isInSource(Element element) {
    Element outer = element.getEnclosingElement();
    if (outer == null
        || outer.getKind() == ElementKind.PACKAGE
        || element.getKind() == ElementKind.PACKAGE) {
      return element instanceof QualifiedNameable named
          && sources.contains(named.getQualifiedName().toString());
    }
    return isInSource(outer);
  }

  @Nullable TypeElement libraryClass(Class<?> type) {
    return library.computeIfAbsent(type, kind -> elements.getTypeElement(kind.getCanonicalName()));
  }

  boolean isA(TypeMirror type, Class<?> base) {
    TypeElement wanted = libraryClass(base);
    return type.getKind() == TypeKind.DECLARED
        && wanted != null
        && types.isSubtype(types.erasure(type), types.erasure(wanted.asType()));
  }

  boolean isA(TypeElement type, Class<?> base) {
    return isA(type.asType(), base);
  }

  static boolean is(TypeMirror type, Class<?> exact) {
    TypeElement element = classOf(type);
    return element != null && element.getQualifiedName().contentEquals(exact.getCanonicalName());
  }

  static @Nullable TypeElement classOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? (TypeElement) ((DeclaredType) type).asElement()
        : null;
  }

  /** Returns {@code T} if a type is {@code Container<T>}, and else null. */
  static @Nullable TypeMirror argumentOf(TypeMirror type, Class<?> container) {
    List<? extends TypeMirror> arguments =
        is(type, container) ? ((DeclaredType) type).getTypeArguments() : List.of();
    return arguments.size() == 1 ? arguments.get(0) : null;
  }

  /** Fails this round if a type, or one of its arguments, does not exist yet. */
  static TypeMirror resolved(TypeMirror type, Element user) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new UnresolvedType(user);
    }
    if (type.getKind() == TypeKind.DECLARED) {
      ((DeclaredType) type).getTypeArguments().forEach(argument -> resolved(argument, user));
    }
    return type;
  }

  String doc(Element element) {
    return docs.of(element, isInSource(element));
  }

  boolean isHome(Element element) {
    return elements.getPackageOf(element).getQualifiedName().contentEquals(home.getQualifiedName());
  }

  /** Returns whether an element is in this package, or in another of its dialect. */
  boolean isOwn(Element element) {
    return isHome(DialectPackages.homeOf(elements, element));
  }

  /**
   * Fails unless code in this package can use an element. A subclass can use a protected one too.
   */
  void requireAccessible(Element used, Element user, boolean fromSubclass) {
    for (Element at = used;
        at != null && at.getKind() != ElementKind.PACKAGE;
        at = at.getEnclosingElement()) {
      Set<Modifier> modifiers = at.getModifiers();
      boolean open =
          modifiers.contains(Modifier.PUBLIC)
              || (fromSubclass && modifiers.contains(Modifier.PROTECTED));
      if (modifiers.contains(Modifier.PRIVATE) || !(open || isHome(at))) {
        String name =
            at.getKind() == ElementKind.CONSTRUCTOR
                ? "the constructor of " + requireNonNull(at.getEnclosingElement()).getSimpleName()
                : at.getSimpleName().toString();
        throw new Mistake(
            isOwn(at) ? at : user,
            "generated code cannot access "
                + name
                + "; "
                + (isHome(at) ? "remove 'private'" : "make it public"));
      }
    }
  }

  /** Returns {@code new Type()}, or fails if generated code cannot call that constructor. */
  CodeBlock instantiate(TypeElement type, AnnotationUse user, String value) {
    ExecutableElement constructor = constructorWithoutParameters(type).orElse(null);
    if (constructor == null || type.getModifiers().contains(Modifier.ABSTRACT) || isInner(type)) {
      throw user.mistake(
          value,
          type.getSimpleName()
              + " must be a concrete, static class with a constructor that takes no arguments");
    }
    requireAccessible(constructor, user.owner(), false);
    return CodeBlock.of("new $T()", ClassName.get(type));
  }

  static Optional<ExecutableElement> constructorWithoutParameters(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(each -> each.getParameters().isEmpty())
        .findFirst();
  }

  static boolean isInner(TypeElement type) {
    return type.getNestingKind().isNested()
        && type.getKind() == ElementKind.CLASS
        && !type.getModifiers().contains(Modifier.STATIC);
  }
}
