package dev.irdl.processor.read;

import dev.irdl.processor.model.MemberModel;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Looks up, checks and assembles the members of one definition. */
final class Members {
  private Members() {}

  /**
   * Reports each role or constraint that stands on a method that is no member, where it would have
   * no effect.
   */
  static void requireAbstract(Env env, Hierarchy hierarchy) {
    for (Class<? extends Annotation> role : MemberReader.ROLES) {
      for (AnnotationUse mirror : hierarchy.annotatedMethods(role)) {
        if (!mirror.owner().getModifiers().contains(Modifier.ABSTRACT)) {
          env.mistakes()
              .add(
                  mirror.mistake(
                      "the library implements a member's accessor; make this method abstract"));
        }
      }
    }
    for (ExecutableElement method : Hierarchy.methodsOf(hierarchy.classes)) {
      if (!method.getModifiers().contains(Modifier.ABSTRACT)
          && MemberReader.rolesOf(method).isEmpty()) {
        AnnotationUse.on(method).stream()
            .filter(mirror -> ConstraintAliases.isConstraint(mirror.type()))
            .findFirst()
            .ifPresent(
                mirror ->
                    env.mistakes()
                        .add(
                            mirror.mistake(
                                "a constraint applies only to a member; make this method abstract, or remove the constraint")));
      }
    }
  }

  static Optional<MemberModel> find(List<MemberModel> members, String name) {
    return members.stream()
        .filter(member -> member.name().equals(name))
        .findFirst()
        .or(() -> members.stream().filter(member -> member.javaName().equals(name)).findFirst());
  }

  static String unknown(List<MemberModel> members, String name) {
    return "there is no member '"
        + name
        + "'; the members are "
        + members.stream().map(MemberModel::name).toList();
  }

  static Signature signature(List<MemberModel> members, List<MemberKind> equalSizes) {
    Signature.Builder signature = Signature.builder();
    equalSizes.forEach(signature::equalSizes);
    Set<String> names = new HashSet<>(Set.of("operandSegmentSizes", "resultSegmentSizes"));
    for (MemberModel member : members) {
      if (member.arity() == Arity.NESTED) {
        names.add(member.companion().isEmpty() ? member.name() + "_segments" : member.companion());
      }
    }
    for (MemberModel member : members) {
      if (!names.add(member.name())) {
        throw new Mistake(
            member.method(),
            "the name '"
                + member.name()
                + "' is taken by another member, or by sizes that the library keeps; rename this one");
      }
      signature.add(member.standIn());
    }
    try {
      return signature.build();
    } catch (IllegalArgumentException e) {
      throw new Mistake(members.get(members.size() - 1).method(), e.getMessage() + "; rename one");
    }
  }

  /**
   * Fails unless the regions and successors can be told apart, and each successor's operands fit
   * it.
   */
  static void requireDivisible(List<MemberModel> members) {
    Set<MemberKind> varying = new HashSet<>();
    for (MemberModel member : members) {
      boolean isList = member.kind() == MemberKind.REGION || member.kind() == MemberKind.SUCCESSOR;
      if (isList && member.arity() != Arity.SINGLE && !varying.add(member.kind())) {
        throw new Mistake(
            member.method(),
            "an op can have only one optional or variadic "
                + member.kind()
                + "; make this one single");
      }
      if (member.kind() == MemberKind.SUCCESSOR && !member.companion().isEmpty()) {
        Arity wanted = member.arity() == Arity.VARIADIC ? Arity.NESTED : Arity.VARIADIC;
        if (members.stream()
            .noneMatch(
                other ->
                    other.name().equals(member.companion())
                        && other.kind() == MemberKind.OPERAND
                        && other.arity() == wanted)) {
          throw new Mistake(
              member.method(),
              "'"
                  + member.companion()
                  + "' must be an operand of this op that is a "
                  + (wanted == Arity.NESTED ? "List<List<Value>>" : "List<Value>"));
        }
      }
    }
  }
}
