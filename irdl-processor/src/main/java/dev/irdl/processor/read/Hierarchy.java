package dev.irdl.processor.read;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A definition's class with all that it inherits, in an order that every compiler agrees on. */
final class Hierarchy {
  private static final Set<String> LIBRARY_BASES =
      Set.of(
          Object.class.getName(),
          Operation.class.getName(),
          Operation.class.getSuperclass().getName());

  final TypeElement type;

  /** The classes that the user wrote, the most basic first. */
  final List<TypeElement> classes = new ArrayList<>();

  /** Those classes and all their interfaces, each after what it inherits from. */
  final List<TypeElement> supertypes;

  /**
   * The declarations of each abstract method of the classes, the most basic first, and then of each
   * member that only interfaces declare.
   */
  final List<List<ExecutableElement>> abstractMethods;

  private final Env env;
  private final List<ExecutableElement> methods;

  Hierarchy(Env env, TypeElement type) {
    this.env = env;
    this.type = type;
    for (TypeElement at = type;
        at != null && !LIBRARY_BASES.contains(at.getQualifiedName().toString());
        at = Env.classOf(Env.resolved(at.getSuperclass(), at))) {
      classes.add(0, at);
    }
    Set<TypeElement> all = new LinkedHashSet<>();
    classes.forEach(each -> addWithInterfaces(each, all));
    this.supertypes = List.copyOf(all);
    this.methods = methodsOf(supertypes);
    Map<String, List<ExecutableElement>> open = new LinkedHashMap<>();
    for (ExecutableElement method : methodsOf(classes)) {
      String key =
          method.getSimpleName()
              + method.getParameters().stream()
                  .map(parameter -> env.types().erasure(parameter.asType()))
                  .toList()
                  .toString();
      if (method.getModifiers().contains(Modifier.ABSTRACT)) {
        open.computeIfAbsent(key, unused -> new ArrayList<>()).add(method);
      } else {
        open.remove(key);
      }
    }
    Set<String> declared = new HashSet<>();
    methodsOf(classes).forEach(method -> declared.add(keyOf(method)));
    for (ExecutableElement method : methods) {
      if (isMixedIn(method) && !declared.contains(keyOf(method))) {
        open.computeIfAbsent(keyOf(method), unused -> new ArrayList<>()).add(method);
      }
    }
    this.abstractMethods = List.copyOf(open.values());
  }

  private static void addWithInterfaces(TypeElement type, Set<TypeElement> all) {
    for (TypeMirror inherited : type.getInterfaces()) {
      addWithInterfaces(requireNonNull(Env.classOf(Env.resolved(inherited, type))), all);
    }
    all.add(type);
  }

  /** Returns whether a method is a member that an interface gives to each class that has it. */
  private static boolean isMixedIn(ExecutableElement method) {
    return requireNonNull(method.getEnclosingElement()).getKind().isInterface()
        && method.getModifiers().contains(Modifier.ABSTRACT)
        && !MemberReader.rolesOf(method).isEmpty();
  }

  static List<ExecutableElement> methodsOf(List<TypeElement> types) {
    List<ExecutableElement> methods = new ArrayList<>();
    types.forEach(type -> methods.addAll(ElementFilter.methodsIn(type.getEnclosedElements())));
    return methods;
  }

  /** Returns the methods that have an annotation, the most basic first. */
  List<AnnotationUse> annotatedMethods(Class<? extends Annotation> kind) {
    return annotated(methods, kind);
  }

  static List<AnnotationUse> annotatedMethods(
      List<TypeElement> types, Class<? extends Annotation> kind) {
    return annotated(methodsOf(types), kind);
  }

  private static List<AnnotationUse> annotated(
      List<ExecutableElement> methods, Class<? extends Annotation> kind) {
    List<AnnotationUse> uses = new ArrayList<>();
    methods.forEach(method -> AnnotationUse.find(method, kind).ifPresent(uses::add));
    return uses;
  }

  /**
   * Returns the return type of a method, with the type arguments that this class gives its bases.
   */
  TypeMirror returnTypeOf(ExecutableElement method) {
    return Env.resolved(
        ((ExecutableType) env.types().asMemberOf((DeclaredType) type.asType(), method))
            .getReturnType(),
        method);
  }

  /** Returns the static field of a name that this class declares or inherits. */
  Optional<VariableElement> staticField(String name) {
    return supertypes.stream()
        .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
        .filter(
            field ->
                field.getModifiers().contains(Modifier.STATIC)
                    && field.getSimpleName().contentEquals(name))
        .reduce((basic, derived) -> derived);
  }

  /**
   * Fails unless generated code can extend the class, and an instance's whole state is its members.
   */
  void requireExtensible(String annotation) {
    if (type.getKind() != ElementKind.CLASS
        || !type.getModifiers().contains(Modifier.ABSTRACT)
        || Env.isInner(type)
        || !type.getTypeParameters().isEmpty()) {
      throw new Mistake(
          type,
          annotation
              + " needs an abstract class with no type parameters, which is static if it is nested");
    }
    ExecutableElement constructor =
        Env.constructorWithoutParameters(type)
            .orElseThrow(
                () ->
                    new Mistake(
                        type,
                        "generated code needs a constructor with no parameters; remove the others"));
    env.requireAccessible(type, type, false);
    env.requireAccessible(constructor, type, true);
    for (TypeElement each : classes) {
      for (VariableElement field : ElementFilter.fieldsIn(each.getEnclosedElements())) {
        if (!field.getModifiers().contains(Modifier.STATIC)) {
          throw new Mistake(
              field,
              "an instance field would be lost by printing, parsing and cloning; make it a member, or static");
        }
      }
    }
    requireInterfacesImplemented();
    requireVerifierOverrides();
  }

  /**
   * Catches a verifier that overloads the hook rather than overriding it, and so would check
   * nothing.
   */
  private void requireVerifierOverrides() {
    List<ExecutableElement> verifiers =
        methodsOf(classes).stream()
            .filter(method -> method.getSimpleName().contentEquals("verify"))
            .toList();
    if (!verifiers.isEmpty()
        && verifiers.stream().noneMatch(method -> SyntaxReader.takes(method, Verification.class))) {
      throw new Mistake(
          verifiers.get(0),
          "this is never called; declare it as '"
              + (env.isA(type, Operation.class) ? "protected" : "public")
              + " void verify(Verification check)', or rename it");
    }
  }

  private void requireInterfacesImplemented() {
    if (supertypes.size() == classes.size()) {
      return;
    }
    List<TypeElement> implementers = new ArrayList<>(supertypes);
    for (TypeElement at = Env.classOf(classes.get(0).getSuperclass());
        at != null;
        at = Env.classOf(at.getSuperclass())) {
      implementers.add(at);
    }
    Set<String> present = new HashSet<>(Set.of("getDefinition/0"));
    List<ExecutableElement> needed = new ArrayList<>();
    for (ExecutableElement method : methodsOf(implementers)) {
      if (requireNonNull(method.getEnclosingElement()).getKind().isInterface()
          && method.getModifiers().contains(Modifier.ABSTRACT)
          && !isMixedIn(method)) {
        needed.add(method);
      } else {
        present.add(keyOf(method));
      }
    }
    for (ExecutableElement method : needed) {
      if (!present.contains(keyOf(method))) {
        throw new Mistake(
            type,
            type.getSimpleName()
                + " must implement "
                + requireNonNull(method.getEnclosingElement()).getSimpleName()
                + "."
                + method.getSimpleName()
                + "(), or declare it as a member");
      }
    }
  }

  private static String keyOf(ExecutableElement method) {
    return method.getSimpleName() + "/" + method.getParameters().size();
  }
}
