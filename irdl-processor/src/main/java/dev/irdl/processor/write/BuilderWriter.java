package dev.irdl.processor.write;
import java.util.Comparator;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.irdl.attribute.Type;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.OpModel;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes an op's builder: required members are its constructor's arguments, and the others have
 * setters.
 */
final class BuilderWriter {
  /** One argument of the builder, with the class of its elements if it is a flat list. */
  record Required(MemberModel member, ParameterSpec parameter, @Nullable TypeName element) {}

  private final OpModel op;
  private final String fullName;
  private final ClassName implementation;
  private final SignatureWriter members;
private final InferencePlan inference;
  private final List<Required> required = new ArrayList<>();
  private final List<MethodSpec> setters = new ArrayList<>();

  private final NameAllocator names = new NameAllocator();

  BuilderWriter(DialectName dialect, OpModel op) {
    this.op = op;
    this.fullName = dialect.prefix() + "." + op.name();
    this.implementation = dialect.implementation(op.element());
    this.members = new SignatureWriter(op.members(), implementation);
    op.members().forEach(member -> argumentName(member.javaName()));
    this.inference = InferencePlan.forBuilder(op.signature());
 List<Member> asked = inference.asked();
    for (MemberModel member : inArgumentOrder(op)) {
      switch (member.kind()) {
        case OPERAND -> listed(member, member.javaName(), Value.class, member.canBeOmitted());
        case SUCCESSOR -> listed(member, member.javaName(), Block.class, member.canBeOmitted());
        case REGION -> listed(member, member.javaName(), Region.class, true);
        case RESULT -> result(member, asked.contains(op.signature().member(member.name())));
        case PROPERTY, ATTRIBUTE, PARAMETER -> constant(member);
      }
    }
  }

  /**
   * Keeps the order of declaration, but puts what a subclass adds before the results that end its
   * base.
   */
  private static List<MemberModel> inArgumentOrder(OpModel op) {
    List<MemberModel> ordered = new ArrayList<>();
    for (MemberModel member : op.members()) {
      int place = ordered.size();
      while (member.kind() != MemberKind.RESULT
          && place > 0
          && ordered.get(place - 1).kind() == MemberKind.RESULT
          && !Objects.equals(
              ordered.get(place - 1).method().getEnclosingElement(),
              member.method().getEnclosingElement())) {
        place--;
      }
      ordered.add(place, member);
    }
    return ordered;
  }

  /** Returns a name like the one given that no other argument has. */
  String argumentName(String wanted) {
    // Without a tag, the allocator draws a random UUID.
    return names.newName(wanted, new Object());
  }

  List<Required> required() {
    return required;
  }

  private void listed(MemberModel member, String name, Class<?> kind, boolean isSetter) {
    TypeName element = ClassName.get(kind);
    TypeName type =
        switch (member.arity()) {
          case SINGLE, OPTIONAL -> element;
          case VARIADIC -> of(List.class, element);
          case NESTED -> of(List.class, of(List.class, element));
        };
    if (!isSetter) {
      required.add(
          new Required(
              member,
              ParameterSpec.builder(type, name).build(),
              member.arity() == Arity.VARIADIC ? element : null));
      return;
    }
    setter(member, name, type, CodeBlock.of("$L", name));
    if (member.arity() == Arity.OPTIONAL) {
      setter(member, name, of(Optional.class, element), CodeBlock.of("$L", name));
    }
  }

  /** Returns a container of a type or its subtypes. */
  private static TypeName of(Class<?> container, TypeName element) {
    boolean isFinal =
        element.equals(ClassName.get(Block.class)) || element.equals(ClassName.get(Region.class));
    return ParameterizedTypeName.get(
        ClassName.get(container), isFinal ? element : WildcardTypeName.subtypeOf(element));
  }

  private void result(MemberModel member, boolean isAsked) {
    String name = member.javaName();
    if (isAsked) {
      listed(
          member,
          argumentName(
              member.arity() == Arity.VARIADIC
                  ? name.replaceFirst("s$", "") + "Types"
                  : name + "Type"),
          Type.class,
          member.canBeOmitted());
    } else if (member.inference() == null && member.arity() == Arity.OPTIONAL) {
      setter(member, name, TypeName.BOOLEAN, CodeBlock.of("$L ? 1 : 0", name));
    } else if (member.inference() == null && member.arity() == Arity.VARIADIC) {
      required.add(
          new Required(
              member,
              ParameterSpec.builder(TypeName.INT, argumentName(name + "Count")).build(),
              null));
    }
  }

  private void constant(MemberModel member) {
    String name = member.javaName();
    TypeName type =
        member.storage().javaType().isBoxedPrimitive()
            ? member.storage().javaType().unbox()
            : member.storage().javaType();
    if (!member.canBeOmitted()) {
      required.add(new Required(member, ParameterSpec.builder(type, name).build(), null));
      return;
    }
    setter(member, name, type, members.encode(member, name, false));
    setter(
        member,
        name,
        ParameterizedTypeName.get(ClassName.get(Optional.class), type.box()),
        members.encode(member, name, true));
    TypeName flag = member.storage().flagType();
    if (flag != null) {
      setter(
          member,
          name,
          ArrayTypeName.of(flag),
          members.encode(
              member, CodeBlock.of("$T.copyOf($T.of($L))", Set.class, List.class, name), false));
    }
  }

  private void setter(MemberModel member, String name, TypeName type, CodeBlock value) {
    setters.add(
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC)
            .returns(op.builder())
            .addParameter(type, name)
            .varargs(type instanceof ArrayTypeName)
            .addJavadoc(
                Docs.introduced(
                    "Sets {@code " + name + "}, in place of what it was.", member.doc()))
            .addStatement("return with($L, $L)", indexOf(member), value)
            .build());
  }

  private int indexOf(MemberModel member) {
    return op.signature().member(member.name()).index();
  }

  private CodeBlock stored(Required argument) {
    String name = argument.parameter().name();
    return argument.member().kind().isConstant()
        ? members.encode(argument.member(), name, false)
        : CodeBlock.of("$L", name);
  }

  /** Returns the call that inserts the op with no builder object, if it is an expression. */
  Optional<CodeBlock> insertExpression(ParameterSpec place) {
    if (inference.expressionArguments().isEmpty()) {
      return Optional.empty();
    }
    CodeBlock.Builder call =
        CodeBlock.builder().add("$T.insertExpression($N, $T.DEFINITION", OpBuilder.class, place, implementation);
    required.stream()
        .sorted(Comparator.comparingInt(argument -> indexOf(argument.member())))
        .forEach(argument -> call.add(",$W$L", stored(argument)));
    return Optional.of(call.add(")").build());
  }

  TypeSpec.Builder write() {
    ClassName opClass = ClassName.get(op.element());
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addStatement("super($T.class, $T.DEFINITION)", opClass, implementation);
    for (Required argument : required) {
      constructor.addParameter(argument.parameter()).addStatement("with($L, $L)", indexOf(argument.member()), stored(argument));
    }
    TypeSpec.Builder type =
        TypeSpec.classBuilder(op.builder())
            .addModifiers(Modifier.FINAL)
            .superclass(
                ParameterizedTypeName.get(ClassName.get(OpBuilder.class), opClass, op.builder()))
            .addJavadoc(Docs.introduced("Builds {@code " + fullName + "}.", op.doc()))
            .addMethod(constructor.build())
            .addMethods(setters);
    return isPublic(op.element()) ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  /**
   * Returns whether code in any package can name a class. What is generated for it is as visible.
   */
  static boolean isPublic(Element type) {
    return type.getKind() == ElementKind.PACKAGE
        || (type.getModifiers().contains(Modifier.PUBLIC)
            && isPublic(requireNonNull(type.getEnclosingElement())));
  }
}
