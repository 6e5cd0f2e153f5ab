package dev.irdl.irdl.javagen.internal;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.importer.model.Accessor;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.spi.signature.Signature;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the members of one op, type or attribute into accessors. */
final class Accessors {
  private final ClassIndex classIndex;
  private final Rules rules;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, String> javaNames = new HashMap<>();

  Accessors(Rules rules) {
    this.classIndex = rules.classIndex();
    this.rules = rules;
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
  List<Accessor> of(Signature signature, boolean hasFormat) {
    return signature.members().stream()
        .filter(member -> !member.isSizes())
        .map(member -> accessor(member, hasFormat))
        .toList();
  }

  private Accessor accessor(Member member, boolean hasFormat) {
    List<Constraint> stated = unimplied(member);
    ClassName soleClass =
        member.kind().isConstant() && !hasFormat && stated.size() == 1
            ? rules.attributeClassFor(stated.get(0))
            : null;
    String name = names.claimMethod(member.name(), member.kind());
    javaNames.put(member.name(), name);
    List<Setting> role = new ArrayList<>();
    // Only a constant's name is in the IR. Any other that Java cannot state is in no format either.
    if (!name.equals(member.name())
        && (member.kind() == MemberKind.ATTRIBUTE || member.name().matches("[A-Za-z_]\\w*"))) {
      role.add(Setting.of("name", "$S", member.name()));
    }
    TypeName held =
        switch (member.kind()) {
          case OPERAND, RESULT -> ClassName.get(Value.class);
          case REGION -> region(member, role);
          case SUCCESSOR -> ClassName.get(Block.class);
          case PROPERTY, ATTRIBUTE, PARAMETER ->
              Objects.requireNonNullElse(soleClass, constant(member, role));
        };
    Rule rule = rules.all(soleClass == null ? stated : List.of(), member.name());
    return new Accessor(member.kind(), name, "", member.arity(), held, rule, role);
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

  private TypeName constant(Member member, List<Setting> role) {
    if (member.kind() == MemberKind.ATTRIBUTE) {
      role.add(Setting.of("inDictionary", "true"));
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
    role.add(Setting.ofRules("storage", List.of(new Rule.Equal(number))));
    return kind.storage().decode(kind.example()) instanceof BigInteger
        ? ClassName.get(BigInteger.class)
        : TypeName.LONG;
  }

  private TypeName region(Member member, List<Setting> role) {
    RegionRule rule = member.regionRule();
    if (rule.minBlocks() > 0) {
      role.add(Setting.of("minBlocks", "$L", rule.minBlocks()));
    }
    if (rule.maxBlocks() < Integer.MAX_VALUE) {
      role.add(Setting.of("maxBlocks", "$L", rule.maxBlocks()));
    }
    if (rule.arguments() != null) {
      role.add(
          Setting.ofRules("arguments", rules.each(rule.arguments(), member.name() + " argument")));
    }
    if (rule.terminator() != null) {
      role.add(Setting.of("terminator", "$T.class", classIndex.classOfOp(rule.terminator())));
    }
    return ClassName.get(Region.class);
  }
}
