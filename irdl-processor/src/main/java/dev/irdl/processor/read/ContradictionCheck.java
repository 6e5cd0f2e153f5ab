package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Type;
import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses constraints that are certain never to hold together. */
record ContradictionCheck(Env env) {
  private static final Pattern SMALL_NUMBER = Pattern.compile("-?[0-9]{1,18}");

  /** Checks each member alone, and then those that must be present and share variables. */
  void check(List<MemberModel> members) {
    List<Condition> tied = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (MemberModel member : members) {
      Condition condition = checkAlone(member, member.constraints());
      MemberModel.RegionShape region = member.region();
      if (region != null && region.arguments() != null) {
        List<Condition> arguments = new ArrayList<>();
        for (ConstraintModel argument : region.arguments()) {
          List<ConstraintModel> both =
              Stream.concat(Stream.of(argument), member.constraints().stream()).toList();
          arguments.add(
              new Condition.Part("argument" + arguments.size(), checkAlone(member, both)));
        }
        condition = new Condition.All(arguments);
      }
      boolean isPresent =
          member.arity() == Arity.SINGLE
              && (!member.canBeOmitted() || member.kind() == MemberKind.PARAMETER)
              && (member.kind() != MemberKind.REGION
                  || (region != null && region.minBlocks() > 0 && region.arguments() != null));
      if (isPresent && Satisfiability.hasVariables(condition)) {
        tied.add(condition);
        names.add("'" + member.name() + "'");
        if (Satisfiability.isImpossible(env, tied)) {
          throw new Mistake(
              member.method(),
              "the constraints on %s cannot all hold, since variables tie them together; remove one, or use another variable"
                  .formatted(String.join(", ", names)));
        }
      }
    }
  }

  /** Returns all that one value of a member must satisfy. */
  private Condition checkAlone(MemberModel member, List<ConstraintModel> constraints) {
    if (constraints.isEmpty()) {
      return Condition.ALWAYS;
    }
    MemberModel.Constant constant = member.constant();
    ConditionReader conditions = new ConditionReader(env);
    Condition stated = new Condition.All(ConditionReader.of(constraints));
    Condition held =
        Condition.all(
            stated, constant == null ? conditions.instance(Type.class) : constant.condition());
    String text = constraints.stream().map(ConstraintModel::text).collect(joining(" and "));
    if (isImpossible(stated)) {
      throw new Mistake(
          member.method(),
          "nothing satisfies " + text + "; remove a constraint, or use @AnyOf for a choice");
    }
    if (isImpossible(held)) {
      throw new Mistake(
          member.method(),
          "%s can never match %s; change the constraint"
              .formatted(
                  text,
                  constant == null
                      ? "the type of a value"
                      : "a stored " + Names.simple(constant.storage().javaType())));
    }
    if (constant != null && SMALL_NUMBER.matcher(constant.defaultText()).matches()) {
      Condition given =
          conditions.exactly(
              Long.parseLong(constant.defaultText()), constant.storage().code().toString());
      if (isImpossible(Condition.all(held, given))) {
        throw new Mistake(
            member.method(),
            "the default %s does not satisfy %s; change one of them"
                .formatted(constant.defaultText(), text));
      }
    }
    return held;
  }

  private boolean isImpossible(Condition condition) {
    return Satisfiability.isImpossible(env, List.of(condition));
  }
}
