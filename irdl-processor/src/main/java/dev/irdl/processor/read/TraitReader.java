package dev.irdl.processor.read;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.annotation.Check;
import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.TraitModel;
import dev.irdl.spi.signature.MemberKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Gathers an op's traits from its class, its bases and its dialect, in that order. */
final class TraitReader {
  private final Env env;
  private final ConstraintReader constraints;
  private final Map<String, TraitModel> traits = new LinkedHashMap<>();
  private final TraitConflicts conflicts;
  private boolean isTerminator;

  private TraitReader(Env env, TypeElement op, ConstraintReader constraints) {
    this.env = env;
    this.conflicts = new TraitConflicts(env, op);
    this.constraints = constraints;
  }

  static List<TraitModel> read(
      Env env, Hierarchy hierarchy, ConstraintReader constraints, List<MemberModel> members) {
    TraitReader reader = new TraitReader(env, hierarchy.type, constraints);
    for (int i = hierarchy.supertypes.size() - 1; i >= 0; i--) {
      AnnotationUse.on(hierarchy.supertypes.get(i)).forEach(reader::read);
    }
    AnnotationUse.on(env.home()).forEach(reader::read);
    reader.conflicts.check(members);
    boolean hasSuccessors = members.stream().anyMatch(each -> each.kind() == MemberKind.SUCCESSOR);
    if (hasSuccessors && !reader.isTerminator) {
      reader.add(CodeBlock.of("new $T()", Terminator.class), Terminator.class.getSimpleName());
    }
    return List.copyOf(reader.traits.values());
  }

  private void read(AnnotationUse mirror) {
    AnnotationUse check = AnnotationUse.find(mirror.type(), Check.class).orElse(null);
    if (mirror.is(OpDef.class) || mirror.is(OpBase.class) || mirror.is(DialectDef.class)) {
      for (TypeElement trait : mirror.classes("traits")) {
        if (!env.isA(trait, Trait.class)) {
          String advice =
              trait.getKind() == ElementKind.ANNOTATION_TYPE
                  ? "put it on the class as an annotation"
                  : env.isA(trait, OpInterface.class)
                      ? "implement it instead"
                      : "name a class that implements Trait";
          throw mirror.mistake("traits", trait.getSimpleName() + " is not a trait; " + advice);
        }
        conflicts.add(trait, mirror);
        isTerminator |= env.isA(trait, Terminator.class);
        add(env.instantiate(trait, mirror, "traits"), trait.getSimpleName().toString());
      }
    } else if (check != null || ConstraintAliases.isConstraint(mirror.type())) {
      if (check == null || !env.isA(check.oneClass("value"), Trait.class)) {
        throw mirror.mistake(
            "@" + mirror.type().getSimpleName() + " is not a trait; a constraint goes on a member");
      }
      conflicts.add(check.oneClass("value"), mirror);
      isTerminator |= env.isA(check.oneClass("value"), Terminator.class);
      CheckReader.Call call =
          CheckReader.read(env, mirror, check, type -> constraints.named(type, mirror));
      add(call.code(), call.text());
    }
  }

  private void add(CodeBlock code, String text) {
    traits.putIfAbsent(code.toString(), new TraitModel(code, text));
  }
}
