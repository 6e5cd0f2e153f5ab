package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.rewrite.Pattern;
import dev.irdl.spi.assembly.PureSyntax;
import dev.irdl.spi.rewrite.HasCanonicalForms;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Writes an op's hidden subclass, which holds its definition and implements its accessors. */
final class OpWriter {
  private final OpModel op;
  private final String fullName;
  private final boolean hasPureSyntax;
  private final ClassName name;
  private final SignatureWriter members;
  private final NestedClasses nested;

  /** The names of the members that accessors need at run time, by the constants that hold them. */
  private final Map<String, String> memberConstants = new LinkedHashMap<>();

  OpWriter(DialectName dialect, OpModel op) {
    this.op = op;
    this.hasPureSyntax = dialect.hasPureSyntax();
    this.fullName = dialect.prefix() + "." + op.name();
    this.name = dialect.implementation(op.element());
    this.members = new SignatureWriter(op.members(), null);
    this.nested = new NestedClasses(name);
  }

  TypeSpec write() {
    List<MethodSpec> methods = new ArrayList<>();
    op.members()
        .forEach(
            member ->
                methods.add(
                    implement(member.method())
                        .returns(member.returnType())
                        .addStatement("return $L", read(member))
                        .build()));
    op.setters().forEach(setter -> methods.add(setter(setter)));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .superclass(op.element().asType())
            .addJavadoc("Implements {@code $L}.\n", fullName)
            .addFields(members.storageFields())
            .addField(OpDefinition.class, "DEFINITION", Modifier.STATIC, Modifier.FINAL)
            .addStaticBlock(definition())
            .addMethod(
                NestedClasses.override("instantiateOp")
                    .returns(Operation.class)
                    .addStatement("return new $T()", name)
                    .build())
            .addMethods(methods);
    for (String constant : memberConstants.keySet()) {
      type.addField(Member.class, constant, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
    }
    if (!op.canonicalForms().isEmpty()) {
      type.addSuperinterface(HasCanonicalForms.class).addMethod(canonicalForms());
    }
    return type.addTypes(nested.all()).build();
  }

  /** Returns the statements that set {@code DEFINITION} and the constants for members. */
  private CodeBlock definition() {
    CodeBlock.Builder chain =
        CodeBlock.builder()
            .add(
                "DEFINITION = $T.builder($S, members.build())\n.prototype(new $T())",
                OpDefinition.class,
                fullName,
                name);
    op.traits().forEach(trait -> chain.add("\n.trait($L)", trait.code()));
    if (op.syntax() != null) {
      chain.add("\n.trait($L)", new SyntaxWriter(name, nested).forOp(op.syntax()));
      if (hasPureSyntax) {
        chain.add("\n.trait(new $T())", PureSyntax.class);
      }
    }
    for (MemberModel member : op.members()) {
      CodeBlock terminator = member.region() == null ? null : member.region().implicitTerminator();
      if (terminator != null) {
        chain.add("\n.implicitTerminator($S, () -> $L)", member.name(), terminator);
      }
    }
    CodeBlock.Builder code = members.declare(op.variables(), op.equalSizes()).toBuilder();
    code.addStatement(chain.add("\n.build()").build());
    memberConstants.forEach(
        (constant, member) ->
            code.addStatement("$L = DEFINITION.signature().member($S)", constant, member));
    return code.build();
  }

  /** Starts the method that implements an abstract one, with the same visibility. */
  static MethodSpec.Builder implement(ExecutableElement method) {
    return MethodSpec.methodBuilder(method.getSimpleName().toString())
        .addAnnotation(Override.class)
        .addModifiers(
            method.getModifiers().stream()
                .filter(modifier -> modifier != Modifier.ABSTRACT)
                .toList());
  }

  private String constantFor(MemberModel member) {
    String constant = members.memberConstant(member);
    memberConstants.put(constant, member.name());
    return constant;
  }

  private CodeBlock start(MemberModel member) {
    Member numbered = op.signature().member(member.name());
    return numbered.startsAtItsPosition()
        ? CodeBlock.of("$L", numbered.position())
        : CodeBlock.of("getStart($L)", constantFor(member));
  }

  private CodeBlock read(MemberModel member) {
    if (member.kind() == MemberKind.PROPERTY) {
      int position = op.signature().member(member.name()).position();
      return members.decode(member, CodeBlock.of("getPropertyAt($L)", position));
    }
    if (member.kind() == MemberKind.OPERAND && member.arity() == Arity.OPTIONAL) {
      return CodeBlock.of("getOptionalOperand($L)", constantFor(member));
    }
    if (member.kind().isConstant()) {
      return members.decode(member, CodeBlock.of("getConstant($L)", constantFor(member)));
    }
    String getter = "get" + Names.capitalize(member.kind().toString());
    return switch (member.arity()) {
      case SINGLE -> CodeBlock.of("$L($L)", getter, start(member));
      case OPTIONAL ->
          CodeBlock.of(
              "getCount($1L) == 0 ? $2T.empty() : $2T.of($3L($4L))",
              constantFor(member),
              Optional.class,
              getter,
              start(member));
      case VARIADIC -> readVariadic(getter, op.signature().member(member.name()));
      case NESTED -> CodeBlock.of("getOperandGroups($S)", member.name());
    };
  }

  private static CodeBlock readVariadic(String getter, Member member) {
    Layout layout = member.layout();
    int after = layout.members().size() - member.position() - 1;
    return member.kind().isTyped() && layout.variableCount() == 1
        ? CodeBlock.of("$LsBetween($L, $L)", getter, member.position(), after)
        : CodeBlock.of("$Ls($S)", getter, member.name());
  }

  private MethodSpec setter(OpModel.Setter setter) {
    MemberModel member = setter.member();
    MethodSpec.Builder method =
        implement(setter.method())
            .addParameter(TypeName.get(setter.method().getParameters().get(0).asType()), "value");
    if (member.kind().isConstant()) {
      return method
          .addStatement(
              "super.setAttribute($S, $L)",
              member.name(),
              members.encode(member, "value", setter.takesOptional()))
          .build();
    }
    if (member.kind() == MemberKind.SUCCESSOR) {
      return method.addStatement("getEdge($L).setTarget(value)", start(member)).build();
    }
    CodeBlock values =
        switch (member.arity()) {
          case SINGLE, OPTIONAL ->
              setter.takesOptional()
                  ? CodeBlock.of("value.stream().toList()")
                  : CodeBlock.of("$T.of(value)", List.class);
          case VARIADIC, NESTED -> CodeBlock.of("value");
        };
    return method
        .addStatement(
            "$L($S, $L)",
            member.arity() == Arity.NESTED ? "setOperandGroups" : "setOperands",
            member.name(),
            values)
        .build();
  }

  private MethodSpec canonicalForms() {
    List<CodeBlock> patterns = new ArrayList<>();
    for (ExecutableElement method : op.canonicalForms()) {
      patterns.add(
          CodeBlock.of(
              "\n$T.on($T.class, (op, rewriter) -> op.$L(rewriter))$Z.named($S)",
              Pattern.class,
              name,
              method.getSimpleName(),
              op.element().getSimpleName() + "." + method.getSimpleName()));
    }
    return NestedClasses.override("canonicalForms")
        .returns(ParameterizedTypeName.get(List.class, Pattern.class))
        .addStatement("return $T.of($L)", List.class, CodeBlock.join(patterns, ","))
        .build();
  }
}
