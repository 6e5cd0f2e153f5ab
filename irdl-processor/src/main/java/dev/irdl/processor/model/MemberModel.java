package dev.irdl.processor.model;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Derivation;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * A member of an op, a type or an attribute.
 *
 * @param method its accessor
 * @param returnType what the accessor returns
 * @param kind the part that it plays
 * @param name its name in the IR
 * @param doc its Javadoc
 * @param arity how many values it holds
 * @param constraints what they must satisfy
 * @param constant how it is stored, if it holds an attribute
 * @param region what it must look like, if it holds regions
 * @param companion the member that goes with it, or the empty string
 * @param inference the method that derives its types
 */
public record MemberModel(
    ExecutableElement method,
    TypeName returnType,
    MemberKind kind,
    String name,
    String doc,
    Arity arity,
    List<ConstraintModel> constraints,
    @Nullable Constant constant,
    @Nullable RegionShape region,
    String companion,
    @Nullable InferenceMethod inference) {
  /**
   * How a member that holds an attribute is stored.
   *
   * @param storage the storage
   * @param defaultValue the Java value when none is given
   * @param defaultText that value as it was stated, or the empty string
   * @param storesDefault whether a new op stores that
   * @param isNative whether an attribute of its name is something else
   * @param condition what is known of every attribute that the storage makes
   */
  public record Constant(
      StorageModel storage,
      @Nullable CodeBlock defaultValue,
      String defaultText,
      boolean storesDefault,
      boolean isNative,
      Condition condition) {}

  /**
   * What a region must look like.
   *
   * @param minBlocks the least number of blocks
   * @param maxBlocks the greatest number of blocks
   * @param arguments the constraints on its entry arguments, or null for any
   * @param terminator the full name of the op that ends its blocks
   * @param implicitTerminator the expression for that op's definition, if it is implicit
   */
  public record RegionShape(
      int minBlocks,
      int maxBlocks,
      @Nullable List<ConstraintModel> arguments,
      @Nullable String terminator,
      @Nullable CodeBlock implicitTerminator) {}

  /**
   * An {@code @Infer} method.
   *
   * @param method the method
   * @param inputs the members that its parameters stand for
   * @param returns how many types it returns
   * @param isBuilderOnly whether parsers and the verifier ignore it
   */
  public record InferenceMethod(
      ExecutableElement method, List<Input> inputs, Arity returns, boolean isBuilderOnly) {}

  /**
   * One parameter of an {@code @Infer} method.
   *
   * @param member the member that it stands for
   * @param typeClass the class of the types that it takes, unless the member holds an attribute
   */
  public record Input(MemberModel member, @Nullable TypeName typeClass) {}

  /** Returns the name of the accessor. */
  public String javaName() {
    return method.getSimpleName().toString();
  }

  /** Returns how this member is stored. It must hold an attribute. */
  public StorageModel storage() {
    return requireNonNull(constant).storage();
  }

  /** Returns whether the accessor returns an {@code Optional}. */
  public boolean isOptional() {
    return arity == Arity.OPTIONAL && (constant == null || !constant.storage().isUnit());
  }

  /** Returns whether an op or attribute can be made without mentioning this member. */
  public boolean canBeOmitted() {
    return arity == Arity.OPTIONAL || (constant != null && constant.defaultValue() != null);
  }

  /** Returns this member with the method that derives its types. */
  public MemberModel withInference(InferenceMethod derivation) {
    return new MemberModel(
        method,
        returnType,
        kind,
        name,
        doc,
        arity,
        constraints,
        constant,
        region,
        companion,
        derivation);
  }

  /** Returns a Java type in the shape of this member's arity. */
  public TypeName shaped(TypeName element) {
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), element.box());
    return switch (arity) {
      case SINGLE -> element;
      case OPTIONAL ->
          isOptional()
              ? ParameterizedTypeName.get(ClassName.get(Optional.class), element.box())
              : element;
      case VARIADIC -> list;
      case NESTED -> ParameterizedTypeName.get(ClassName.get(List.class), list);
    };
  }

  /** Returns this member as core sees it, with stand-ins for what exists only at run time. */
  public Member.Builder standIn() {
    Member.Builder member = Member.of(kind, name).arity(arity);
    constraints.forEach(constraint -> member.constraint(constraint.standIn()));
    if (constant != null) {
      member.storage(constant.storage().standIn());
      if (constant.isNative()) {
        member.nativeProperty();
      }
    }
    if (constant != null && constant.defaultValue() != null) {
      // A format needs to know only that there is a default, and whether it is an empty list.
      member.defaultValue(
          constant.defaultText().equals("[]") ? ArrayAttr.of(List.of()) : UnitAttr.VALUE,
          constant.storesDefault());
    }
    if (!companion.isEmpty()) {
      member.companion(companion);
    }
    if (inference != null) {
      member.derivation(
          new Derivation(
              inference.inputs().stream().map(input -> input.member().name()).toList(),
              inputs -> List.of()));
      if (inference.isBuilderOnly()) {
        member.builderOnly();
      }
    }
    if (region != null) {
      List<Constraint> arguments =
          region.arguments() == null
              ? null
              : region.arguments().stream().map(ConstraintModel::standIn).toList();
      member.regionRule(
          new RegionRule(
              region.minBlocks(),
              region.maxBlocks(),
              arguments,
              region.terminator(),
              region.implicitTerminator() != null));
    }
    return member;
  }

  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }
}
