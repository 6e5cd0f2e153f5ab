package dev.irdl.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.DefinitionConstraint;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.signature.Arity;
import dev.irdl.signature.Derivation;
import dev.irdl.signature.Layout;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.MemberValues;
import dev.irdl.signature.RegionRule;
import dev.irdl.signature.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks an op against its signature. One instance serves many ops, so that checking allocates
 * nothing.
 */
final class MemberChecker implements MemberValues {
  private final Bindings bindings = new Bindings();
  private Operation op;

  MemberChecker(Operation first) {
    this.op = first;
  }

  /** Throws {@link IllegalArgumentException} if an op does not fit its signature. */
  void check(Operation subject) {
    op = subject;
    Signature signature = subject.getDefinition().signature();
    checkLayout(signature.layout(MemberKind.OPERAND), subject.getOperandCount());
    checkLayout(signature.layout(MemberKind.RESULT), subject.getResultCount());
    checkLayout(signature.layout(MemberKind.REGION), subject.getRegionCount());
    checkLayout(signature.layout(MemberKind.SUCCESSOR), subject.getSuccessorCount());
    bindings.clear();
    List<Member> members = signature.members();
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      if (member.arity() == Arity.NESTED) {
        Member sizes = signature.member(requireNonNull(member.companion()));
        Layout.verifySizes(sizes, subject.getStored(sizes), count(member));
      }
      if (member.kind() == MemberKind.REGION) {
        for (int j = 0; j < count(member); j++) {
          checkRegion(member, subject.getRegion(subject.getStart(member) + j));
        }
      } else if (member.kind() != MemberKind.SUCCESSOR && !isKnownDefault(member)) {
        check(member, bindings);
      }
    }
    for (int i = 0; i < members.size(); i++) {
      checkDerived(members.get(i), signature);
    }
  }

  /** Most ops hold the default of a flag, which satisfies any constraint that binds nothing. */
  private boolean isKnownDefault(Member member) {
    return member.defaultValue() != null
        && member.constraint() instanceof DefinitionConstraint
        && member.defaultValue().equals(constant(member));
  }

  private void checkLayout(Layout layout, int total) {
    Member sizes = layout.sizes();
    layout.verify(total, sizes == null ? null : op.getStored(sizes));
  }

  private void checkRegion(Member member, Region region) {
    RegionRule rule = member.regionRule();
    int blocks = region.getBlockCount();
    if (blocks < rule.minBlocks() || blocks > rule.maxBlocks()) {
      boolean tooFew = blocks < rule.minBlocks();
      int bound = tooFew ? rule.minBlocks() : rule.maxBlocks();
      String wanted = rule.minBlocks() == rule.maxBlocks() ? "" : tooFew ? "at least " : "at most ";
      throw new IllegalArgumentException(
          member
              + " must have "
              + wanted
              + bound
              + (bound == 1 ? " block" : " blocks")
              + ", but has "
              + blocks);
    }
    if (blocks > 0) {
      checkArguments(member, region.getEntry());
    }
    String terminator = rule.terminator();
    for (Block block = region.getFirst();
        terminator != null && block != null;
        block = block.getNext()) {
      Operation last = block.getLast();
      if (last == null || !last.getName().equals(terminator)) {
        throw new IllegalArgumentException(
            member
                + " must end with '"
                + terminator
                + "', but "
                + (last == null ? "is empty" : "ends with '" + last.getName() + "'"));
      }
    }
  }

  private void checkArguments(Member member, Block entry) {
    List<Constraint> arguments = member.regionRule().arguments();
    if (arguments != null && arguments.size() != entry.getArgumentCount()) {
      throw new IllegalArgumentException(
          member
              + " must have "
              + arguments.size()
              + " arguments, but has "
              + entry.getArgumentCount());
    }
    for (int i = 0; i < entry.getArgumentCount(); i++) {
      checkArgument(member, member.constraint(), entry.getArgument(i));
      if (arguments != null) {
        checkArgument(member, arguments.get(i), entry.getArgument(i));
      }
    }
  }

  private void checkArgument(Member member, Constraint constraint, BlockArgument argument) {
    if (!bindings.tryMatch(constraint, argument.getType())) {
      constraint.verify(
          "argument #" + argument.getIndex() + " of " + member, argument.getType(), bindings);
    }
  }

  private void checkDerived(Member member, Signature signature) {
    Derivation derivation = member.derivation();
    if (derivation == null) {
      return;
    }
    List<? extends Type> expected = derivation.apply(signature, this);
    if (member.kind() != MemberKind.REGION) {
      boolean same = expected.size() == count(member);
      for (int i = 0; same && i < expected.size(); i++) {
        same = expected.get(i).equals(type(member, i));
      }
      if (!same) {
        throw mismatch(member.toString(), expected, types(member));
      }
      return;
    }
    for (int i = 0; i < count(member); i++) {
      Block entry = op.getRegion(op.getStart(member) + i).getFirst();
      if (entry != null && !expected.equals(entry.getArgumentTypes())) {
        throw mismatch("the arguments of " + member, expected, entry.getArgumentTypes());
      }
    }
  }

  private static IllegalArgumentException mismatch(
      String subject, List<? extends Type> expected, List<Type> actual) {
    boolean single = expected.size() == 1 && actual.size() == 1;
    return new IllegalArgumentException(
        subject
            + " must be "
            + (single ? expected.get(0) : expected)
            + ", but "
            + (subject.startsWith("the") ? "are " : "is ")
            + (single ? actual.get(0) : actual));
  }

  @Override
  public int count(Member member) {
    return op.getCount(member);
  }

  @Override
  public Type type(Member member, int index) {
    int flat = op.getStart(member) + index;
    return (member.kind() == MemberKind.OPERAND ? op.getOperand(flat) : op.getResult(flat))
        .getType();
  }

  @Override
  public @Nullable Attribute constant(Member member) {
    Attribute stored = op.getStored(member);
    return stored != null ? stored : member.defaultValue();
  }
}
