package dev.irdl.spi.signature;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.spi.constraint.Inference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The steps that find the types of some members from others. A plan is made once for each builder
 * and format, at compile time to see that it is complete and at run time to be followed.
 */
public final class InferencePlan {
  /** An op under construction, whose missing types a plan fills in. */
  public interface Target extends MemberValues {
    /** Returns whether the member's types have been given, so that nothing is to be inferred. */
    boolean hasTypes(Member member);

    /** Gives every value of the member one type. */
    void inferEach(Member member, Type type);

    /** Gives the member its types; for a region, those of its entry block's arguments. */
    void inferAll(Member member, List<? extends Type> types);
  }

  private enum Action {
    CHECK,
    COPY,
    SOLVE,
    DERIVE
  }

  /** The source of a copy is another member, and that of any other step is the member itself. */
  private record Step(Action action, Member member, Member source) {}

  private final Signature signature;
  private final boolean forBuilder;
  private final List<Step> steps = new ArrayList<>();
  private final List<Member> known = new ArrayList<>();
  private final Set<Member> checked = new HashSet<>();
  private final List<Member> asked = new ArrayList<>();
  private final List<Member> defaulted = new ArrayList<>();
  private final Set<String> givenVariables = new HashSet<>();

  private InferencePlan(Signature signature, boolean forBuilder) {
    this.signature = signature;
    this.forBuilder = forBuilder;
  }

  /**
   * Plans a builder, which has the operands and constants and wants results and entry arguments.
   */
  public static InferencePlan forBuilder(Signature signature) {
    InferencePlan plan = new InferencePlan(signature, true);
    plan.known.addAll(signature.members(MemberKind.OPERAND));
    plan.solve(signature.members(MemberKind.RESULT), true);
    for (Member region : signature.members(MemberKind.REGION)) {
      if (region.regionRule().minBlocks() > 0) {
        plan.tryPlan(region, true);
      }
    }
    return plan;
  }

  /**
   * Plans a parser, which has the constants, and the types and variables that its format spells
   * out.
   */
  public static InferencePlan forParser(
      Signature signature, Collection<Member> written, Set<String> variables) {
    InferencePlan plan = new InferencePlan(signature, false);
    plan.givenVariables.addAll(variables);
    List<Member> wanted = new ArrayList<>();
    for (Member member : signature.members()) {
      if (member.kind().isTyped()) {
        (written.contains(member) ? plan.known : wanted).add(member);
      }
    }
    plan.solve(wanted, false);
    return plan;
  }

  /** Returns the members whose types cannot be inferred, and so must be given. */
  public List<Member> asked() {
    return Collections.unmodifiableList(asked);
  }

  /**
   * Returns the members that a builder must be given, in order, if the op is an expression: it has
   * one result, fixed operands, and properties at most. Most ops that a compiler builds are such.
   */
  public Optional<List<Member>> expressionArguments() {
    List<Member> arguments = new ArrayList<>();
    for (Member member : signature.members()) {
      boolean isTypedValue = member.kind().isTyped() && member.isSingle();
      if (!isTypedValue && (member.kind() != MemberKind.PROPERTY || member.isSizes())) {
        return Optional.empty();
      }
      if (member.kind() == MemberKind.RESULT ? asked.contains(member) : !member.canBeOmitted()) {
        arguments.add(member);
      }
    }
    return signature.members(MemberKind.RESULT).size() == 1
        ? Optional.of(arguments)
        : Optional.empty();
  }

  /** Returns the member whose type is taken as it is, if that is all that this plan does. */
  public Optional<Member> soleCopy() {
    return steps.size() == 1 && steps.get(0).action() == Action.COPY
        ? Optional.of(steps.get(0).source())
        : Optional.empty();
  }

  /** Returns whether a parser gives some member the types that are only its default. */
  public boolean usesDefaults() {
    return !defaulted.isEmpty();
  }

  /** Returns whether each such member of an op has those types, so that its text reads back. */
  public boolean defaultsHold(MemberValues op) {
    try {
      for (Member member : defaulted) {
        if (!isAbsentDefault(member, op) && !derive(member, op).equals(op.types(member))) {
          return false;
        }
      }
      return true;
    } catch (InvalidIrException noDefault) {
      return false;
    }
  }

  /** A default does not ask for an operand that was left out. */
  private boolean isAbsentDefault(Member member, MemberValues values) {
    return defaulted.contains(member)
        && member.kind() == MemberKind.OPERAND
        && values.count(member) == 0;
  }

  private void solve(List<Member> wanted, boolean resultsAreCounted) {
    known.addAll(signature.constants());
    List<Member> pending = new ArrayList<>(wanted);
    while (!pending.isEmpty()) {
      int next = 0;
      while (next < pending.size() && !tryPlan(pending.get(next), resultsAreCounted)) {
        next++;
      }
      if (next == pending.size()) {
        next = planDefault(pending);
      }
      if (next == pending.size()) {
        next = 0;
        while (next < pending.size() - 1 && derivationOf(pending.get(next)) != null) {
          next++;
        }
        asked.add(pending.get(next));
      }
      known.add(pending.remove(next));
    }
  }

  private boolean tryPlan(Member member, boolean resultsAreCounted) {
    if (tryDerive(member, derivationOf(member))) {
      return true;
    }
    if (member.kind() == MemberKind.RESULT && !member.isSingle() && !resultsAreCounted) {
      return false;
    }
    for (Member source : known) {
      if (member.kind().isTyped()
          && source.kind().isTyped()
          && source.isSingle()
          && shareVariable(member, source)) {
        return steps.add(new Step(Action.COPY, member, source));
      }
    }
    if (!isDetermined(member, givenVariables)) {
      Set<String> bound = new HashSet<>(givenVariables);
      List<Member> binders = new ArrayList<>();
      for (Member source : known) {
        Set<String> variables = Inference.variablesBoundBy(source.constraint());
        bound.addAll(variables);
        if (!variables.isEmpty()) {
          binders.add(source);
        }
      }
      if (!isDetermined(member, bound)) {
        return false;
      }
      for (Member source : binders) {
        planCheck(source);
      }
    }
    return steps.add(new Step(Action.SOLVE, member, member));
  }

  /** Returns the place of the first member that takes its default, or the size if none can. */
  private int planDefault(List<Member> pending) {
    int next = 0;
    while (next < pending.size()
        && !tryDerive(pending.get(next), pending.get(next).builderDerivation())) {
      next++;
    }
    if (next < pending.size()) {
      defaulted.add(pending.get(next));
    }
    return next;
  }

  private boolean tryDerive(Member member, @Nullable Derivation derivation) {
    if (derivation == null) {
      return false;
    }
    List<Member> inputs = new ArrayList<>();
    for (String input : derivation.inputs()) {
      inputs.add(signature.member(input));
    }
    if (!known.containsAll(inputs)) {
      return false;
    }
    for (Member input : inputs) {
      planCheck(input);
    }
    return steps.add(new Step(Action.DERIVE, member, member));
  }

  private void planCheck(Member member) {
    if (checked.add(member)) {
      steps.add(new Step(Action.CHECK, member, member));
    }
  }

  private @Nullable Derivation derivationOf(Member member) {
    return forBuilder ? member.builderDerivation() : member.derivation();
  }

  private static boolean shareVariable(Member a, Member b) {
    return a.constraint() instanceof VarConstraint first
        && b.constraint() instanceof VarConstraint second
        && first.name().equals(second.name());
  }

  private static boolean isDetermined(Member member, Set<String> bound) {
    for (Constraint constraint : constraintsOf(member)) {
      if (!Inference.isDetermined(constraint, bound)) {
        return false;
      }
    }
    return true;
  }

  private static List<Constraint> constraintsOf(Member member) {
    return member.kind() == MemberKind.REGION
        ? Objects.requireNonNullElse(member.regionRule().arguments(), List.of())
        : List.of(member.constraint());
  }

  /**
   * Fills in the missing types of one op.
   *
   * @throws InvalidIrException that names the member at fault
   */
  public void run(Target target) {
    if (!steps.isEmpty()) {
      runWithBound(target, new Bindings());
    }
  }

  /** Does as {@link #run} does, but keeps the variables that are bound already. */
  public void runWithBound(Target target, Bindings bindings) {
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      Member member = step.member();
      if (step.action() != Action.CHECK && target.hasTypes(member)) {
        continue;
      }
      if (step.action() == Action.CHECK) {
        target.check(member, bindings);
      } else if (step.action() == Action.COPY) {
        target.inferEach(member, target.type(step.source(), 0));
      } else if (step.action() == Action.DERIVE) {
        if (!isAbsentDefault(member, target)) {
          target.inferAll(member, derive(member, target));
        }
      } else if (member.kind() == MemberKind.REGION) {
        List<Type> arguments = new ArrayList<>();
        for (Constraint argument : constraintsOf(member)) {
          arguments.add(solve(member, argument, bindings));
        }
        target.inferAll(member, arguments);
      } else if (target.count(member) > 0) {
        target.inferEach(member, solve(member, member.constraint(), bindings));
      }
    }
  }

  private List<? extends Type> derive(Member member, MemberValues values) {
    try {
      List<? extends Type> types =
          requireNonNull(member.builderDerivation()).apply(signature, values);
      boolean isDefaultOfEach =
          types.size() == 1
              && member.kind() == MemberKind.OPERAND
              && member.derivation() == null
              && !member.isSingle();
      return isDefaultOfEach ? Collections.nCopies(values.count(member), types.get(0)) : types;
    } catch (InvalidIrException e) {
      throw new InvalidIrException("cannot infer the type of " + member + ": " + e.getMessage(), e);
    }
  }

  private Type solve(Member member, Constraint constraint, Bindings bindings) {
    Attribute inferred = Inference.infer(constraint, bindings);
    if (inferred instanceof Type type) {
      return type;
    }
    Set<String> needed = Inference.variablesBoundBy(constraint);
    String sources =
        known.stream()
            .filter(
                source ->
                    checked.contains(source)
                        && !source.isSingle()
                        && !Collections.disjoint(
                            needed, Inference.variablesBoundBy(source.constraint())))
            .map(Member::toString)
            .collect(joining(" or "));
    String reason =
        inferred != null
            ? inferred + " is not a type"
            : "there is nothing in " + sources + " to take it from";
    throw new InvalidIrException("cannot infer the type of " + member + ": " + reason);
  }
}
