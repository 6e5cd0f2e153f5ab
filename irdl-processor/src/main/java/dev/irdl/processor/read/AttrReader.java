package dev.irdl.processor.read;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Infer;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Recursive;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Signature;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a class that has {@code @AttrDef}. */
final class AttrReader {
  private AttrReader() {}

  static void requireName(AnnotationUse definition, String value) {
    if (!definition.string(value).matches("[A-Za-z][A-Za-z0-9_.]*")) {
      throw definition.mistake(
          value, "this must start with a letter, and be made of letters, digits, '_' and '.'");
    }
  }

  /**
   * Returns the definition, or nothing if its parameters have mistakes, which have then been noted.
   */
  static Optional<AttrModel> read(Env env, TypeElement type) {
    AnnotationUse definition = AnnotationUse.find(type, AttrDef.class).orElseThrow();
    Hierarchy hierarchy = new Hierarchy(env, type);
    if (!env.isA(type, Attribute.class)) {
      throw new Mistake(type, "a class with @AttrDef must implement Type or Attribute");
    }
    hierarchy.requireExtensible("@AttrDef");
    requireName(definition, "name");
    new DefinitionReferences(env).requireLocalName(definition);
    if (!definition.string("keyword").isEmpty()) {
      requireName(definition, "keyword");
    }
    requireIdentity(hierarchy);
    for (Class<? extends Annotation> hook : List.of(Infer.class, Canonicalize.class)) {
      hierarchy
          .annotatedMethods(hook)
          .forEach(
              use ->
                  env.mistakes()
                      .add(
                          use.mistake(
                              "only ops have @" + hook.getSimpleName() + " methods; remove this")));
    }
    int before = env.mistakes().count();
    ConstraintReader constraints = new ConstraintReader(env, hierarchy);
    List<MemberModel> parameters = new ArrayList<>();
    Members.requireAbstract(env, hierarchy);
    for (List<ExecutableElement> declarations : hierarchy.abstractMethods) {
      env.mistakes()
          .attempt(
              () -> new MemberReader(env, hierarchy, constraints, declarations).readParameter())
          .ifPresent(parameters::add);
    }
    if (env.mistakes().count() > before) {
      return Optional.empty();
    }

    new ContradictionCheck(env).check(parameters);
    Signature signature = Members.signature(parameters, List.of());
    boolean isTyped = env.isA(type, TypedAttr.class) && signature.find("type") != null;
    SyntaxModel syntax =
        new SyntaxReader(env, hierarchy, parameters, false)
            .read(format -> AttrFormat.check(format, signature, isTyped));
    requireTextForData(parameters, syntax);
    boolean isRecursive = env.isA(type, Recursive.class);
    if (isRecursive) {
      requireNameAlone(type, parameters);
    }
    return Optional.of(
        new AttrModel(
            type,
            definition.string("name"),
            definition.string("keyword"),
            env.doc(type),
            env.isA(type, Type.class),
            isTyped,
            isRecursive,
            parameters,
            constraints.variables(),
            syntax != null
                ? syntax
                : new SyntaxModel.Format(AttrFormat.standardFormat(signature, isTyped), List.of()),
            Hierarchy.methodsOf(hierarchy.supertypes).stream()
                    .anyMatch(method -> method.getSimpleName().contentEquals("create"))
                ? "createInstance"
                : "create"));
  }

  /** A reference to a recursive instance is an instance with nothing but its name. */
  private static void requireNameAlone(TypeElement type, List<MemberModel> parameters) {
    if (parameters.stream().noneMatch(parameter -> parameter.name().equals("name"))) {
      throw new Mistake(
          type, "a Recursive definition refers to itself by name; add 'String name()'");
    }
    for (MemberModel parameter : parameters) {
      if (!parameter.name().equals("name") && !parameter.canBeOmitted()) {
        throw new Mistake(
            parameter.method(),
            "a reference to a Recursive instance has only its name; make this Optional, or give it a default");
      }
    }
  }

  private static void requireIdentity(Hierarchy hierarchy) {
    for (TypeElement level : hierarchy.classes) {
      for (ExecutableElement method : ElementFilter.methodsIn(level.getEnclosedElements())) {
        String name = method.getSimpleName() + "/" + method.getParameters().size();
        if (Set.of("equals/1", "hashCode/0", "toString/0", "getDefinition/0", "getParameters/0")
            .contains(name)) {
          throw new Mistake(
              method,
              "the library implements "
                  + method.getSimpleName()
                  + "() for every attribute; remove this method");
        }
      }
    }
  }

  private static void requireTextForData(
      List<MemberModel> parameters, @Nullable SyntaxModel syntax) {
    for (MemberModel parameter : parameters) {
      boolean hasText =
          syntax instanceof SyntaxModel.Methods
              || (syntax instanceof SyntaxModel.Format format
                  && format
                      .format()
                      .matches(
                          "(?s).*custom<\\w+>\\([^`]*\\$"
                              + java.util.regex.Pattern.quote(parameter.name())
                              + "\\b.*"));
      if (AnnotationUse.has(parameter.method(), Data.class) && !hasText) {
        throw new Mistake(
            parameter.method(),
            "a Java value has no text of its own; add @Parse and @Print methods, or pass it to a custom directive");
      }
    }
  }
}
