package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.irdl.constraint.Constraint;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.storage.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Writes the code that rebuilds a definition's members at run time, and the constants for their
 * storage.
 *
 * <p>The code is shaped for javac, which attributes a call that is an argument twice or more, and
 * pays for each overload that does not fit, of which {@code List.of} has eleven. So each member is
 * a statement, whose calls are neither generic nor overloaded.
 */
final class SignatureWriter {
  private final List<MemberModel> members;
  private final @Nullable ClassName storageHolder;
  private final Map<String, String> constants = new HashMap<>();

  /** Takes the class that holds the storages, or null if the code is for that class itself. */
  SignatureWriter(List<MemberModel> members, @Nullable ClassName storageHolder) {
    this.members = members;
    this.storageHolder = storageHolder;
    for (MemberModel member : members) {
      String free = Names.constant(member.javaName());
      while (constants.containsValue(free)) {
        free += "_";
      }
      constants.put(member.name(), free);
    }
  }

  /** Returns the name of the constant that holds a {@code Member}. */
  String memberConstant(MemberModel member) {
    return constants.get(member.name()) + "_MEMBER";
  }

  private String storageConstant(MemberModel member) {
    return constants.get(member.name()) + "_STORAGE";
  }

  CodeBlock storage(MemberModel member) {
    return storageHolder == null
        ? CodeBlock.of("$L", storageConstant(member))
        : CodeBlock.of("$T.$L", storageHolder, storageConstant(member));
  }

  List<FieldSpec> storageFields() {
    return members.stream()
        .filter(member -> member.kind().isConstant())
        .map(
            member ->
                FieldSpec.builder(
                        ParameterizedTypeName.get(
                            ClassName.get(Storage.class), member.storage().javaType().box()),
                        storageConstant(member),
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

  /** Returns the statements that leave a {@code Signature.Builder} in the local {@code members}. */
  CodeBlock declare(List<ConstraintModel.Variable> variables, List<MemberKind> equalSizes) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (ConstraintModel.Variable variable : variables) {
      code.addStatement(
          "$1T $2L = $1T.var($3S, $4L)",
          Constraint.class,
          variable.local(),
          variable.name(),
          variable.bound().code());
    }
    code.addStatement("$T members = $T.builder()", Signature.Builder.class, Signature.class);
    members.forEach(member -> code.addStatement(member(member)));
    equalSizes.forEach(
        kind -> code.addStatement("members.equalSizes($T.$L)", MemberKind.class, kind.name()));
    return code.build();
  }

  private CodeBlock member(MemberModel member) {
    CodeBlock.Builder code =
        CodeBlock.builder().add("members.$L($S)", methodFor(member.kind()), member.name());
    if (member.arity() != Arity.SINGLE) {
      code.add(".$L()", methodFor(member.arity()));
    }
    MemberModel.Constant constant = member.constant();
    if (constant != null) {
      code.add(
          constant.isNative() ? "$Z.storage($L).nativeProperty()" : "$Z.storage($L)",
          storage(member));
      if (constant.defaultValue() != null) {
        code.add(
            "$Z.defaultValue($L, $L)",
            encode(member, constant.defaultValue(), false),
            constant.storesDefault());
      }
    }
    for (ConstraintModel constraint : member.constraints()) {
      if (constraint.value() != null) {
        code.add("$Z.equalTo($L)", constraint.value());
      } else {
        code.add("$Z.constraint($L)", constraint.code());
      }
    }
    if (!member.companion().isEmpty()) {
      code.add("$Z.companion($S)", member.companion());
    }
    if (member.region() != null) {
      addRegionRule(member.region(), code);
    }
    if (member.inference() != null) {
      addDerivation(member.inference(), code);
    }
    return code.build();
  }

  /** The builders have a method for each kind and each arity, which is named after it. */
  private static String methodFor(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static void addRegionRule(MemberModel.RegionShape region, CodeBlock.Builder code) {
    if (region.maxBlocks() != Integer.MAX_VALUE) {
      code.add("$Z.blocks($L, $L)", region.minBlocks(), region.maxBlocks());
    } else if (region.minBlocks() != 0) {
      code.add("$Z.blocks($L, $T.MAX_VALUE)", region.minBlocks(), Integer.class);
    }
    if (region.arguments() != null) {
      code.add(
          "$Z.arguments($L)",
          CodeBlock.join(region.arguments().stream().map(ConstraintModel::code).toList(), ",$W"));
    }
    if (region.terminator() != null) {
      code.add("$Z.terminator($S, $L)", region.terminator(), region.implicitTerminator() != null);
    }
  }

  private void addDerivation(MemberModel.InferenceMethod inference, CodeBlock.Builder code) {
    code.add(
        switch (inference.returns()) {
          case SINGLE -> "$Z.derivedType(in -> $L";
          case OPTIONAL -> "$Z.derivedTypes(in -> $L.stream().toList()";
          case VARIADIC, NESTED -> "$Z.derivedTypes(in -> $L";
        },
        call(inference.method(), inference.inputs().stream().map(this::input).toList()));
    inference.inputs().forEach(input -> code.add(", $S", input.member().name()));
    code.add(inference.isBuilderOnly() ? ").builderOnly()" : ")");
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
