package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parameter;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.spi.signature.Signature;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the members of one op, type or attribute as abstract methods. */
final class Accessors {
  /** The names that an op, an attribute or an op's builder has already. */
  private static final Set<String> INHERITED =
      Stream.concat(
              Stream.of(Operation.class, Attribute.class)
                  .flatMap(type -> Stream.of(type.getMethods()))
                  .map(Method::getName),
              Stream.of("finalize", "build", "insert", "create", "yield"))
          .collect(Collectors.toSet());

  private final ClassIndex classIndex;
  private final JavaPackage home;
  private final ConstraintAnnotations constraints;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, String> javaNames = new HashMap<>();

  Accessors(ClassIndex classIndex, JavaPackage home, ConstraintAnnotations constraints) {
    this.classIndex = classIndex;
    this.home = home;
    this.constraints = constraints;
  }

  /** Returns the method of a member that has been written. */
  String methodOf(String member) {
    return requireNonNull(javaNames.get(member));
  }

  /**
   * Returns the accessors.
   *
   * @param hasFormat whether a format writes the members, and so would leave out the name of a
   *     class that one is known to have
   */
  List<MethodSpec> of(Signature signature, boolean hasFormat) {
    return signature.members().stream()
        .filter(member -> !member.isSizes())
        .map(member -> accessor(member, hasFormat))
        .toList();
  }

  private MethodSpec accessor(Member member, boolean hasFormat) {
    List<Constraint> stated = unimplied(member);
    ClassName soleClass =
        member.kind().isConstant() && !hasFormat && stated.size() == 1
            ? constraints.attributeClassFor(stated.get(0))
            : null;
    String name =
        names.claim(
            UniqueNames.lowerCamel(member.name()),
            UniqueNames.upperCamel(member.kind().toString()),
            INHERITED::contains);
    javaNames.put(member.name(), name);
    InlineAnnotation role = new InlineAnnotation(roleOf(member.kind()));
    // Only a constant's name is in the IR. Any other that Java cannot state is in no format either.
    if (!name.equals(member.name())
        && (member.kind() == MemberKind.ATTRIBUTE || member.name().matches("[A-Za-z_]\\w*"))) {
      role.add("name", "$S", member.name());
    }
    TypeName held =
        switch (member.kind()) {
          case OPERAND, RESULT -> ClassName.get(Value.class);
          case REGION -> region(member, role);
          case SUCCESSOR -> ClassName.get(Block.class);
          case PROPERTY, ATTRIBUTE, PARAMETER ->
              Objects.requireNonNullElse(soleClass, constant(member, role));
        };
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .returns(
                member.isSingle()
                    ? held
                    : ParameterizedTypeName.get(
                        ClassName.get(
                            member.arity() == Arity.OPTIONAL ? Optional.class : List.class),
                        held.box()));
    if (member.kind().isTyped() || !role.isEmpty()) {
      method.addAnnotation(role.build());
    }
    return method
        .addAnnotations(
            constraints.annotations(soleClass == null ? stated : List.of(), member.name()))
        .build();
  }

  private static Class<?> roleOf(MemberKind kind) {
    return switch (kind) {
      case OPERAND -> Operand.class;
      case RESULT -> Result.class;
      case PROPERTY, ATTRIBUTE -> Property.class;
      case REGION -> RegionDef.class;
      case SUCCESSOR -> SuccessorDef.class;
      case PARAMETER -> Parameter.class;
    };
  }

  /** Returns the constraints on a member that its Java type does not imply. */
  private List<Constraint> unimplied(Member member) {
    Constraint whole = member.constraint();
    Constraint implied =
        member.kind().isConstant() ? member.storage().constraint() : Constraint.base(Type.class);
    List<Constraint> parts =
        whole instanceof AllOfConstraint all && classIndex.aliasFor(whole) == null
            ? all.parts()
            : List.of(whole);
    return parts.stream().filter(part -> !part.equals(implied)).toList();
  }

  private TypeName constant(Member member, InlineAnnotation role) {
    if (member.kind() == MemberKind.ATTRIBUTE) {
      role.add("inDictionary", "true");
    }
    PlainKind kind = classIndex.kindFor(member.storage());
    if (kind == null) {
      return ClassName.get(
          Constraints.acceptsOnly(member.constraint(), Type.class) ? Type.class : Attribute.class);
    }
    IntegerType number = kind.integerType().orElse(null);
    if (number == null) {
      return kind.cases().isEmpty() ? ClassName.get(String.class) : classIndex.declared(kind);
    }
    role.add("storage", "$T.class", new ConstantAnnotations(home).equalTo(number));
    return kind.storage().decode(kind.example()) instanceof BigInteger
        ? ClassName.get(BigInteger.class)
        : TypeName.LONG;
  }

  private TypeName region(Member member, InlineAnnotation role) {
    RegionRule rule = member.regionRule();
    if (rule.minBlocks() > 0) {
      role.add("minBlocks", "$L", rule.minBlocks());
    }
    if (rule.maxBlocks() < Integer.MAX_VALUE) {
      role.add("maxBlocks", "$L", rule.maxBlocks());
    }
    if (rule.arguments() != null) {
      role.add(
          "arguments",
          "$L",
          constraints.classLiterals(rule.arguments(), member.name() + " argument"));
    }
    if (rule.terminator() != null) {
      role.add("terminator", "$T.class", classIndex.classOfOp(rule.terminator()));
    }
    return ClassName.get(Region.class);
  }
}
