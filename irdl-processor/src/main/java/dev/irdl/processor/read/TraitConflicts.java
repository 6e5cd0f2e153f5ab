package dev.irdl.processor.read;

import dev.irdl.processor.model.MemberModel;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.Pure;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Refuses traits that contradict each other, an op's interfaces or its members. */
final class TraitConflicts {
  private final Env env;
  private final TypeElement op;

  /** The class of each trait, with the class or the package that gives it to the op. */
  private final Map<TypeElement, Element> origins = new LinkedHashMap<>();

  private final List<List<TypeElement>> parentLists = new ArrayList<>();

  TraitConflicts(Env env, TypeElement op) {
    this.env = env;
    this.op = op;
  }

  /** Notes a trait, and the annotation that names it or stands for it. */
  void add(TypeElement trait, AnnotationUse use) {
    origins.putIfAbsent(trait, use.owner());
    if (use.is(HasParent.class)) {
      parentLists.add(use.classes("value"));
    }
  }

  void check(List<MemberModel> members) {
    if (env.isA(op, HasEffects.class)) {
      refuse(NoMemoryEffect.class, "has no effects, but it implements HasEffects; remove one");
    }
    if (env.isA(op, Speculatable.class)) {
      refuse(
          Pure.class,
          "never traps, but it implements Speculatable; remove that, or use NoMemoryEffect");
    }
    List<MemberModel> regions = ofKind(members, MemberKind.REGION);
    if (regions.stream().anyMatch(each -> each.region() != null && each.region().minBlocks() > 1)) {
      for (Class<?> trait : List.of(GraphRegions.class, NoTerminator.class, HoldsSymbols.class)) {
        refuse(trait, "has at most one block in a region, but minBlocks is more; lower it");
      }
    }
    if (!canBeOne(regions)
        || regions.stream()
            .allMatch(each -> each.region() != null && each.region().maxBlocks() == 0)) {
      refuse(HoldsSymbols.class, "has one region with one block; declare just such a region");
    }
    if (env.isA(op, ConstantLike.class)
        && (required(ofKind(members, MemberKind.OPERAND)) > 0
            || !canBeOne(ofKind(members, MemberKind.RESULT)))) {
      throw new Mistake(
          op, "a ConstantLike op has no operands and one result; implement Foldable instead");
    }
    if (parentLists.size() > 1
        && parentLists.get(0).stream()
            .noneMatch(parent -> parentLists.stream().allMatch(list -> list.contains(parent)))) {
      throw new Mistake(
          op,
          "each @HasParent of this op and its bases must hold, but no parent is in all of %s; remove one"
              .formatted(parentLists));
    }
  }

  private static List<MemberModel> ofKind(List<MemberModel> members, MemberKind kind) {
    return members.stream().filter(member -> member.kind() == kind).toList();
  }

  private static long required(List<MemberModel> members) {
    return members.stream().filter(member -> member.arity() == Arity.SINGLE).count();
  }

  private static boolean canBeOne(List<MemberModel> members) {
    return !members.isEmpty() && required(members) <= 1;
  }

  private void refuse(Class<?> kind, String conflict) {
    origins.forEach(
        (trait, origin) -> {
          if (env.isA(trait, kind)) {
            String from =
                origin instanceof PackageElement
                    ? "the dialect"
                    : origin.getSimpleName().toString();
            throw new Mistake(
                op,
                trait.getSimpleName()
                    + (origin.equals(op) ? "" : ", from " + from + ",")
                    + " says that this op "
                    + conflict);
          }
        });
  }
}
