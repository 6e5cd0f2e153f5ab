package dev.irdl.cf;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.builtin.syntax.BranchTarget;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The canonicalization patterns of {@code cf.switch}. */
final class SwitchPatterns {
  private SwitchPatterns() {}

  /** Makes a plain branch of a switch that can go only one way. */
  static boolean resolveKnownSelector(SwitchOp op, Rewriter rewriter) {
    IntegerAttr known = knownSelector(op);
    if (known == null && op.caseCount() > 0) {
      return false;
    }
    BranchPatterns.replaceWithJump(known == null ? op.getEdge(0) : op.edgeFor(known), rewriter);
    return true;
  }

  private static @Nullable IntegerAttr knownSelector(SwitchOp op) {
    Edge entry = edgeFromSameSwitch(op);
    if (entry != null && entry.getIndex() > 0) {
      return ((SwitchOp) entry.getOwner()).caseValue(entry.getIndex() - 1);
    }
    return Match.constant(op.selector(), IntegerAttr.class).orElse(null);
  }

  /** Returns the only way to an op's block, if that leaves another switch on the same selector. */
  private static @Nullable Edge edgeFromSameSwitch(SwitchOp op) {
    Edge entry = requireNonNull(op.getBlock()).getOnlyIncomingEdge();
    return entry != null
            && entry.getOwner() instanceof SwitchOp earlier
            && !earlier.equals(op)
            && earlier.selector().equals(op.selector())
        ? entry
        : null;
  }

  /** Drops the cases that do what the default does, or that an earlier case has already caught. */
  static boolean dropNeedlessCases(SwitchOp op, Rewriter rewriter) {
    Set<IntegerAttr> caught = new HashSet<>();
    Edge entry = edgeFromSameSwitch(op);
    if (entry != null && entry.getIndex() == 0 && entry.getOwner() instanceof SwitchOp earlier) {
      for (int i = 0; i < earlier.caseCount(); i++) {
        caught.add(earlier.caseValue(i));
      }
    }
    List<Block> destinations = op.caseDestinations();
    List<List<Value>> arguments = op.caseArguments();
    List<Value> defaultArguments = op.defaultArguments();
    List<Integer> kept = new ArrayList<>();
    for (int i = 0; i < destinations.size(); i++) {
      boolean isDefault =
          destinations.get(i).equals(op.defaultDestination())
              && arguments.get(i).equals(defaultArguments);
      if (caught.add(op.caseValue(i)) && !isDefault) {
        kept.add(i);
      }
    }
    if (kept.size() == destinations.size()) {
      return false;
    }
    Cf.switchBuilder(
            op.selector(),
            op.defaultDestination(),
            defaultArguments,
            kept.stream().map(destinations::get).toList(),
            kept.stream().map(arguments::get).toList())
        .caseValues(BranchTarget.pack(kept.stream().map(op::caseValue).toList()))
        .withAttributes(op.getAttributes())
        .insert(rewriter);
    rewriter.erase(op);
    return true;
  }
}
