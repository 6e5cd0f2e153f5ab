package dev.irdl.internal.verify;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.RegionRule;
import java.util.List;

/** The regions of one member have the blocks, arguments and terminators that it declares. */
final class RegionCheck extends OpCheck {
  private final Member member;
  private final RegionRule rule;
  private final boolean constrainsArguments;

  RegionCheck(Member member) {
    this.member = member;
    this.rule = member.regionRule();
    this.constrainsArguments = constrainsArguments(member);
  }

  static boolean constrainsArguments(Member region) {
    return region.regionRule().arguments() != null
        || !(region.constraint() instanceof AnyConstraint);
  }

  @Override
  void run(OpValues subject) {
    Operation op = subject.op;
    int start = op.getStart(member);
    for (int i = op.getCount(member); i > 0; i--) {
      check(op.getRegion(start++), subject.bindings);
    }
  }

  private void check(Region region, Bindings bindings) {
    int blocks = region.getBlockCount();
    if (blocks < rule.minBlocks() || blocks > rule.maxBlocks()) {
      throw wrongCount(blocks);
    }
    if (blocks > 0 && constrainsArguments) {
      checkArguments(region.getEntry(), bindings);
    }
    String terminator = rule.terminator();
    for (Block block = region.getFirst();
        terminator != null && block != null;
        block = block.getNext()) {
      Operation last = block.getLast();
      if (last == null || !last.getName().equals(terminator)) {
        throw new InvalidIrException(
            member
                + " must end with '"
                + terminator
                + "', but "
                + (last == null ? "is empty" : "ends with '" + last.getName() + "'"));
      }
    }
  }

  private InvalidIrException wrongCount(int blocks) {
    boolean tooFew = blocks < rule.minBlocks();
    int bound = tooFew ? rule.minBlocks() : rule.maxBlocks();
    String wanted = rule.minBlocks() == rule.maxBlocks() ? "" : tooFew ? "at least " : "at most ";
    return new InvalidIrException(
        member
            + " must have "
            + wanted
            + bound
            + (bound == 1 ? " block" : " blocks")
            + ", but has "
            + blocks);
  }

  private void checkArguments(Block entry, Bindings bindings) {
    List<Constraint> arguments = rule.arguments();
    if (arguments != null && arguments.size() != entry.getArgumentCount()) {
      throw new InvalidIrException(
          member
              + " must have "
              + arguments.size()
              + " arguments, but has "
              + entry.getArgumentCount());
    }
    for (int i = 0; i < entry.getArgumentCount(); i++) {
      checkArgument(member.constraint(), entry.getArgument(i), bindings);
      if (arguments != null) {
        checkArgument(arguments.get(i), entry.getArgument(i), bindings);
      }
    }
  }

  private void checkArgument(Constraint constraint, BlockArgument argument, Bindings bindings) {
    if (!bindings.tryMatch(constraint, argument.getType())) {
      constraint.verify(
          "argument #" + argument.getIndex() + " of " + member, argument.getType(), bindings);
    }
  }
}
