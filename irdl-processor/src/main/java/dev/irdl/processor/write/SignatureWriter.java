package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Derivation;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.spi.signature.Signature;
import dev.irdl.storage.Storage;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Writes the code that rebuilds a definition's members at run time, and the constants for their
 * storage.
 */
final class SignatureWriter {
  private final List<MemberModel> members;
  private final ClassName storageHolder;
  private final NameAllocator constants = new NameAllocator();

  SignatureWriter(List<MemberModel> members, ClassName storageHolder) {
    this.members = members;
    this.storageHolder = storageHolder;
    constants.newName("DEFINITION");
    for (MemberModel member : members) {
      constants.newName(Names.constant(member.javaName()) + "_MEMBER", "member " + member.name());
      constants.newName(Names.constant(member.javaName()) + "_STORAGE", "storage " + member.name());
    }
  }

  /** Returns the name of the constant that holds a {@code Member}. */
  String memberConstant(MemberModel member) {
    return constants.get("member " + member.name());
  }

  CodeBlock storage(MemberModel member) {
    return CodeBlock.of("$T.$L", storageHolder, constants.get("storage " + member.name()));
  }

  List<FieldSpec> storageFields() {
    return members.stream()
        .filter(member -> member.kind().isConstant())
        .map(
            member ->
                FieldSpec.builder(
                        ParameterizedTypeName.get(
                            ClassName.get(Storage.class), member.storage().javaType().box()),
                        constants.get("storage " + member.name()),
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer(member.storage().code())
                    .build())
        .toList();
  }

  /** Returns the Java value of a constant member, given its attribute. */
  CodeBlock decode(MemberModel member, CodeBlock attribute) {
    return CodeBlock.of(
        "$L.$L($L)", storage(member), member.isOptional() ? "decodeOptional" : "decode", attribute);
  }

  /** Returns the attribute of a constant member, given a value or an {@code Optional} of one. */
  CodeBlock encode(MemberModel member, Object value, boolean isOptional) {
    return CodeBlock.of(
        "$L.$L($L)", storage(member), isOptional ? "encodeOptional" : "encode", value);
  }

  static CodeBlock variables(List<ConstraintModel.Variable> variables) {
    CodeBlock.Builder code = CodeBlock.builder();
    variables.forEach(
        variable ->
            code.addStatement(
                "$T $L = $T.var($S, $L)",
                Constraint.class,
                variable.local(),
                Constraint.class,
                variable.name(),
                variable.bound().code()));
    return code.build();
  }

  CodeBlock signature(List<MemberKind> equalSizes, NestedClasses nested) {
    CodeBlock.Builder code = CodeBlock.builder().add("$T.builder()", Signature.class);
    members.forEach(member -> code.add("\n.add($L)", member(member, nested)));
    equalSizes.forEach(kind -> code.add("\n.equalSizes($T.$L)", MemberKind.class, kind.name()));
    return code.add("\n.build()").build();
  }

  private CodeBlock member(MemberModel member, NestedClasses nested) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "$T.of($T.$L, $S)",
                Member.class,
                MemberKind.class,
                member.kind().name(),
                member.name());
    if (member.arity() != Arity.SINGLE) {
      code.add("$Z.arity($T.$L)", Arity.class, member.arity().name());
    }
    MemberModel.Constant constant = member.constant();
    if (constant != null) {
      code.add("$Z.storage($L)", storage(member));
      if (constant.defaultValue() != null) {
        code.add(
            "$Z.defaultValue($L, $L)",
            encode(member, constant.defaultValue(), false),
            constant.storesDefault());
      }
    }
    member.constraints().forEach(constraint -> code.add("$Z.constraint($L)", constraint.code()));
    if (!member.companion().isEmpty()) {
      code.add("$Z.companion($S)", member.companion());
    }
    if (member.region() != null) {
      code.add("$Z.regionRule($L)", regionRule(member.region()));
    }
    if (member.inference() != null) {
      code.add("$Z.derivation($L)", derivation(member, member.inference(), nested));
    }
    return code.build();
  }

  private static CodeBlock regionRule(MemberModel.RegionShape region) {
    CodeBlock arguments =
        region.arguments() == null
            ? CodeBlock.of("null")
            : listOf(region.arguments().stream().map(ConstraintModel::code).toList());
    CodeBlock max =
        region.maxBlocks() == Integer.MAX_VALUE
            ? CodeBlock.of("$T.MAX_VALUE", Integer.class)
            : CodeBlock.of("$L", region.maxBlocks());
    return CodeBlock.of(
        "new $T($L, $L, $L, $S, $L)",
        RegionRule.class,
        region.minBlocks(),
        max,
        arguments,
        region.terminator(),
        region.implicitTerminator() != null);
  }

  private CodeBlock derivation(
      MemberModel member, MemberModel.InferenceMethod inference, NestedClasses nested) {
    CodeBlock call =
        call(inference.method(), inference.inputs().stream().map(this::input).toList());
    CodeBlock types =
        switch (inference.returns()) {
          case SINGLE -> listOf(List.of(call));
          case OPTIONAL -> CodeBlock.of("$L.stream().toList()", call);
          case VARIADIC, NESTED -> call;
        };
    TypeName returned =
        ParameterizedTypeName.get(
            ClassName.get(List.class), WildcardTypeName.subtypeOf(Type.class));
    TypeName function =
        ParameterizedTypeName.get(
            ClassName.get(Function.class), ClassName.get(Derivation.Inputs.class), returned);
    MethodSpec apply =
        NestedClasses.override("apply")
            .returns(returned)
            .addParameter(Derivation.Inputs.class, "in")
            .addStatement("return $L", types)
            .build();
    return CodeBlock.of(
        "new $T($L,$W$L)",
        Derivation.class,
        strings(inference.inputs().stream().map(input -> input.member().name()).toList()),
        nested.instantiate(
            nested
                .start(Names.capitalize(member.javaName()) + "Inference", function)
                .addMethod(apply)));
  }

  private CodeBlock input(MemberModel.Input input) {
    MemberModel member = input.member();
    if (member.kind().isConstant()) {
      return decode(member, CodeBlock.of("in.constant($S)", member.name()));
    }
    String getter =
        member.arity() == Arity.SINGLE
            ? "type"
            : member.arity() == Arity.OPTIONAL ? "optionalType" : "types";
    return CodeBlock.of("in.$L($S, $T.class)", getter, member.name(), input.typeClass());
  }

  static CodeBlock call(ExecutableElement method, List<CodeBlock> arguments) {
    return CodeBlock.of(
        "$T.$L($L)",
        ClassName.get((TypeElement) method.getEnclosingElement()),
        method.getSimpleName(),
        CodeBlock.join(arguments, ",$W"));
  }

  static CodeBlock listOf(List<CodeBlock> elements) {
    return CodeBlock.of("$T.of($L)", List.class, CodeBlock.join(elements, ",$W"));
  }

  static CodeBlock strings(List<String> texts) {
    return listOf(texts.stream().map(text -> CodeBlock.of("$S", text)).toList());
  }
}
