package dev.irdl.processor.read;

import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.Infer;
import dev.irdl.attribute.Type;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Reads an op's {@code @Infer} methods, and attaches each to the member that it derives. */
record InferenceReader(Env env, Hierarchy hierarchy) {
  /** A Java type that holds IR types. */
  private record Shape(Arity arity, TypeMirror element) {}

  List<MemberModel> attach(List<MemberModel> members) {
    Map<String, MemberModel.InferenceMethod> byTarget = new HashMap<>();
    for (AnnotationUse infer : hierarchy.annotatedMethods(Infer.class)) {
      ExecutableElement method = (ExecutableElement) infer.owner();
      MemberModel target =
          Members.find(members, infer.string("value"))
              .orElseThrow(
                  () -> infer.mistake("value", Members.unknown(members, infer.string("value"))));
      MemberModel.InferenceMethod earlier =
          byTarget.put(target.name(), read(infer, target, members));
      if (earlier != null
          && Objects.equals(earlier.method().getEnclosingElement(), method.getEnclosingElement())) {
        throw infer.mistake(
            "value",
            target
                + " is derived by "
                + earlier.method().getSimpleName()
                + "() already; remove one method");
      }
    }
    return members.stream()
        .map(
            member ->
                byTarget.containsKey(member.name())
                    ? member.withInference(byTarget.get(member.name()))
                    : member)
        .toList();
  }

  private MemberModel.InferenceMethod read(
      AnnotationUse infer, MemberModel target, List<MemberModel> members) {
    ExecutableElement method = (ExecutableElement) infer.owner();
    if (!target.kind().isTyped() && target.kind() != MemberKind.REGION) {
      throw infer.mistake(
          "value", target + " has no types to infer; name an operand, a result or a region");
    }
    Shape returned = shapeOf(method.getReturnType(), method);
    Arity wanted =
        target.kind() == MemberKind.REGION || target.arity() == Arity.NESTED
            ? Arity.VARIADIC
            : target.arity();
    if (!method.getModifiers().contains(Modifier.STATIC)
        || returned == null
        || returned.arity() != wanted) {
      throw new Mistake(
          method,
          "an @Infer method for " + target + " must be static and return " + spelling(wanted));
    }
    env.requireAccessible(method, hierarchy.type, true);
    List<String> from = infer.strings("from");
    if (!from.isEmpty() && from.size() != method.getParameters().size()) {
      throw infer.mistake(
          "from",
          "name one member for each of the " + method.getParameters().size() + " parameters");
    }
    if (!method.getThrownTypes().stream()
        .allMatch(thrown -> env.isA(thrown, RuntimeException.class))) {
      throw new Mistake(
          method,
          "an @Infer method says that it has no answer with an IllegalArgumentException; remove the checked exception");
    }
    List<String> names =
        from.isEmpty()
            ? ParameterNames.of(env, method)
                .orElseThrow(
                    () ->
                        new Mistake(
                            method,
                            "its class file does not name its parameters; compile it with this processor or with -g, or list the members in 'from'"))
            : from;
    List<MemberModel.Input> inputs = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      String name = names.get(inputs.size());
      MemberModel member =
          Members.find(members, name)
              .orElseThrow(
                  () ->
                      new Mistake(
                          parameter,
                          Members.unknown(members, name)
                              + "; name the parameter after one, or list them in 'from'"));
      if (member.equals(target)) {
        throw new Mistake(
            parameter, target + " cannot be derived from itself; remove this parameter");
      }
      inputs.add(input(member, parameter));
    }
    return new MemberModel.InferenceMethod(method, inputs, wanted, infer.flag("builderOnly"));
  }

  private MemberModel.Input input(MemberModel member, VariableElement parameter) {
    if (member.kind().isConstant()) {
      if (!TypeName.get(parameter.asType()).box().equals(member.returnType().box())) {
        throw new Mistake(
            parameter,
            member
                + " arrives as "
                + Names.simple(member.returnType())
                + "; give the parameter that type");
      }
      return new MemberModel.Input(member, null);
    }
    if (!member.kind().isTyped()) {
      throw new Mistake(
          parameter,
          "types can be inferred from operands, results and properties, but not from " + member);
    }
    Shape shape = shapeOf(parameter.asType(), parameter);
    Arity wanted = member.arity() == Arity.NESTED ? Arity.VARIADIC : member.arity();
    if (shape == null || shape.arity() != wanted) {
      throw new Mistake(
          parameter, member + " arrives as its type; make the parameter " + spelling(wanted));
    }
    return new MemberModel.Input(member, TypeName.get(shape.element()));
  }

  private @Nullable Shape shapeOf(TypeMirror type, Element user) {
    TypeMirror optional = Env.argumentOf(Env.resolved(type, user), Optional.class);
    TypeMirror listed = Env.argumentOf(type, List.class);
    Shape shape =
        optional != null
            ? new Shape(Arity.OPTIONAL, optional)
            : listed != null ? new Shape(Arity.VARIADIC, listed) : new Shape(Arity.SINGLE, type);
    TypeMirror bound =
        shape.element().getKind() == TypeKind.WILDCARD
            ? ((WildcardType) shape.element()).getExtendsBound()
            : shape.element();
    return bound != null && env.isA(bound, Type.class) ? new Shape(shape.arity(), bound) : null;
  }

  private static String spelling(Arity arity) {
    return arity == Arity.SINGLE
        ? "a Type"
        : arity == Arity.OPTIONAL ? "an Optional<Type>" : "a List<Type>";
  }
}
