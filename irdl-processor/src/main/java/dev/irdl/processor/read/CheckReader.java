package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.constraint.Constraint;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads an annotation that has {@code @Check} into a call of its class's constructor. */
final class CheckReader {
  /** The call, with the constraints among its arguments. */
  record Call(CodeBlock code, String text, List<ConstraintModel> constraints) {}

  private final Env env;
  private final AnnotationUse use;
  private final Function<TypeElement, ConstraintModel> constraintOf;
  private final List<ConstraintModel> constraints = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  private CheckReader(
      Env env, AnnotationUse use, Function<TypeElement, ConstraintModel> constraintOf) {
    this.env = env;
    this.use = use;
    this.constraintOf = constraintOf;
  }

  static Call read(
      Env env,
      AnnotationUse use,
      AnnotationUse check,
      Function<TypeElement, ConstraintModel> constraintOf) {
    TypeElement implementation = check.oneClass("value");
    List<ExecutableElement> elements = use.elements();
    ExecutableElement constructor =
        ElementFilter.constructorsIn(implementation.getEnclosedElements()).stream()
            .filter(each -> each.getParameters().size() == elements.size())
            .findFirst()
            .orElseThrow(
                () ->
                    check.mistake(
                        "value",
                        implementation.getSimpleName()
                            + " needs a constructor that takes the "
                            + elements.size()
                            + " elements of @"
                            + use.type().getSimpleName()
                            + " in order"));
    if (implementation.getModifiers().contains(Modifier.ABSTRACT) || Env.isInner(implementation)) {
      throw check.mistake(
          "value", implementation.getSimpleName() + " must be a concrete, static class");
    }
    env.requireAccessible(constructor, use.owner(), false);
    CheckReader reader = new CheckReader(env, use, constraintOf);
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < elements.size(); i++) {
      arguments.add(reader.argument(elements.get(i), constructor.getParameters().get(i)));
    }
    String text =
        use.type().getSimpleName()
            + (reader.texts.isEmpty() ? "" : "(" + String.join(", ", reader.texts) + ")");
    return new Call(
        CodeBlock.of("new $T($L)", ClassName.get(implementation), CodeBlock.join(arguments, ", ")),
        text,
        reader.constraints);
  }

  private CodeBlock argument(ExecutableElement element, VariableElement parameter) {
    String name = element.getSimpleName().toString();
    boolean isArray = element.getReturnType().getKind() == TypeKind.ARRAY;
    TypeMirror given =
        isArray
            ? ((ArrayType) element.getReturnType()).getComponentType()
            : element.getReturnType();
    TypeMirror taken =
        isArray ? Env.argumentOf(parameter.asType(), List.class) : parameter.asType();
    boolean isClass = Env.is(given, Class.class);
    if (taken == null
        || !(isClass
            ? Env.is(taken, Constraint.class) || Env.is(taken, String.class)
            : env.types().isAssignable(given, taken))) {
      String wanted =
          isClass
              ? "Constraint or String"
              : Names.simple(isArray ? TypeName.get(given).box() : TypeName.get(given));
      throw new Mistake(
          parameter,
          "this parameter receives "
              + name
              + "() of @"
              + use.type().getSimpleName()
              + ", so give it the type "
              + (isArray ? "List of " : "")
              + wanted);
    }
    List<CodeBlock> values = new ArrayList<>();
    if (isClass) {
      use.classes(name)
          .forEach(
              type ->
                  values.add(Env.is(taken, String.class) ? opName(type, name) : constraint(type)));
    } else {
      use.list(name).forEach(value -> values.add(literal(value.getValue())));
    }
    if (!isClass && use.stated(name) != null) {
      texts.add(
          (name.equals("value") ? "" : name + " = ")
              + use.list(name).stream()
                  .map(value -> value.getValue().toString())
                  .collect(joining(", ")));
    }
    return isArray
        ? CodeBlock.of("$T.of($L)", List.class, CodeBlock.join(values, ", "))
        : values.get(0);
  }

  private CodeBlock opName(TypeElement op, String element) {
    String name = new DefinitionReferences(env).opName(op, use, element);
    texts.add(name);
    return CodeBlock.of("$S", name);
  }

  private CodeBlock constraint(TypeElement type) {
    ConstraintModel constraint = constraintOf.apply(type);
    constraints.add(constraint);
    texts.add(constraint.text());
    return constraint.code();
  }

  private CodeBlock literal(Object value) {
    if (value instanceof VariableElement constant) {
      return CodeBlock.of("$T.$L", TypeName.get(constant.asType()), constant.getSimpleName());
    }
    if (value instanceof AnnotationMirror) {
      throw use.mistake("a check cannot take annotations as arguments; pass their classes");
    }
    if (value instanceof String text) {
      return CodeBlock.of("$S", text);
    }
    return CodeBlock.of("$L", env.elements().getConstantExpression(value));
  }
}
