package dev.irdl.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Derivation;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;

/** The checks of an op against its signature. */
final class MemberChecks {
  private MemberChecks() {}

  static List<OpCheck> of(Signature signature) {
    List<OpCheck> checks = new ArrayList<>();
    checks.add(new Counts(signature));
    for (Member member : signature.members()) {
      if (member.arity() == Arity.NESTED) {
        checks.add(new Groups(member, signature.member(requireNonNull(member.companion()))));
      }
      if (member.kind() == MemberKind.REGION) {
        checks.add(new RegionCheck(member));
      } else if (member.kind().isConstant()) {
        checks.add(new Constant(member));
      } else if (member.kind().isTyped() && !(member.constraint() instanceof AnyConstraint)) {
        checks.add(new Typed(member));
      }
    }
    for (Member member : signature.members()) {
      if (member.derivation() != null) {
        checks.add(new Derived(member, member.derivation(), signature));
      }
    }
    return checks;
  }

  /** Returns whether the arguments of a region may depend on other members, or the reverse. */
  static boolean tieRegionsToRest(Signature signature) {
    for (Member region : signature.members(MemberKind.REGION)) {
      if (region.derivation() != null || RegionCheck.constrainsArguments(region)) {
        return true;
      }
    }
    return false;
  }

  /** Each flat list can be divided among its members. */
  private static final class Counts extends OpCheck {
    private final Layout operands;
    private final Layout results;
    private final Layout regions;
    private final Layout successors;

    Counts(Signature signature) {
      operands = signature.layout(MemberKind.OPERAND);
      results = signature.layout(MemberKind.RESULT);
      regions = signature.layout(MemberKind.REGION);
      successors = signature.layout(MemberKind.SUCCESSOR);
    }

    @Override
    void run(OpValues subject) {
      Operation op = subject.op;
      check(operands, op.getOperandCount(), op);
      check(results, op.getResultCount(), op);
      regions.verify(op.getRegionCount(), null);
      successors.verify(op.getSuccessorCount(), null);
    }

    private static void check(Layout layout, int total, Operation op) {
      Member sizes = layout.sizes();
      layout.verify(total, sizes == null ? null : op.getStored(sizes));
    }
  }

  /** The sizes of a list of lists add up. */
  private static final class Groups extends OpCheck {
    private final Member member;
    private final Member sizes;

    Groups(Member member, Member sizes) {
      this.member = member;
      this.sizes = sizes;
    }

    @Override
    void run(OpValues subject) {
      Layout.verifySizes(sizes, subject.op.getStored(sizes), subject.count(member));
    }
  }

  /** A property or a declared attribute is there if it must be, and satisfies its constraint. */
  private static final class Constant extends OpCheck {
    private final Member member;
    private final boolean isValidIfAbsent;

    Constant(Member member) {
      this.member = member;
      // Most ops hold the default of a flag, which satisfies any constraint that binds nothing.
      this.isValidIfAbsent =
          member.defaultValue() == null
              ? !member.isSingle()
              : member.constraint() instanceof DefinitionConstraint;
    }

    @Override
    void run(OpValues subject) {
      Attribute stored = subject.op.getStored(member);
      if (!isValidIfAbsent || (stored != null && !stored.equals(member.defaultValue()))) {
        subject.check(member, subject.bindings);
      }
    }
  }

  /** The types of an operand or a result satisfy its constraint. */
  private static final class Typed extends OpCheck {
    private final Member member;

    Typed(Member member) {
      this.member = member;
    }

    @Override
    void run(OpValues subject) {
      subject.check(member, subject.bindings);
    }
  }

  /** The types of a member, or the arguments of a region, are those that follow from others. */
  private static final class Derived extends OpCheck {
    private final Member member;
    private final Derivation derivation;
    private final Signature signature;

    Derived(Member member, Derivation derivation, Signature signature) {
      this.member = member;
      this.derivation = derivation;
      this.signature = signature;
    }

    @Override
    void run(OpValues subject) {
      List<? extends Type> expected = derivation.apply(signature, subject);
      if (member.kind() == MemberKind.REGION) {
        checkArguments(expected, subject.op);
        return;
      }
      boolean same = expected.size() == subject.count(member);
      for (int i = 0; same && i < expected.size(); i++) {
        same = expected.get(i).equals(subject.type(member, i));
      }
      if (!same) {
        throw mismatch(member.toString(), expected, subject.types(member));
      }
    }

    private void checkArguments(List<? extends Type> expected, Operation op) {
      for (int i = 0; i < op.getCount(member); i++) {
        Block entry = op.getRegion(op.getStart(member) + i).getFirst();
        if (entry != null && !entry.hasArgumentTypes(expected)) {
          throw mismatch("the arguments of " + member, expected, entry.getArgumentTypes());
        }
      }
    }

    private static InvalidIrException mismatch(
        String subject, List<? extends Type> expected, List<Type> actual) {
      boolean single = expected.size() == 1 && actual.size() == 1;
      return new InvalidIrException(
          subject
              + " must be "
              + (single ? expected.get(0) : expected)
              + ", but "
              + (subject.startsWith("the") ? "are " : "is ")
              + (single ? actual.get(0) : actual));
    }
  }
}
