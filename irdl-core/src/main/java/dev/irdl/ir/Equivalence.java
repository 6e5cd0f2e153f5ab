package dev.irdl.ir;

import java.util.List;

/** Compares two ops in step: first their shapes, which pairs what they define, then their uses. */
final class Equivalence {
  private final Mapping pairs = new Mapping();

  private Equivalence() {}

  static boolean holds(Operation left, Operation right) {
    List<Operation> lefts = Walk.preOrder(left);
    List<Operation> rights = Walk.preOrder(right);
    Equivalence equivalence = new Equivalence();
    boolean same = lefts.size() == rights.size();
    for (int i = 0; same && i < lefts.size(); i++) {
      Operation a = lefts.get(i);
      Operation b = rights.get(i);
      same =
          (i == 0 || equivalence.pairs.get(a.requireBlock()) == b.block)
              && equivalence.haveSameShape(a, b);
    }
    for (int i = 0; same && i < lefts.size(); i++) {
      same = equivalence.haveSameUses(lefts.get(i), rights.get(i));
    }
    return same;
  }

  private boolean haveSameShape(Operation a, Operation b) {
    if (!a.getDefinition().equals(b.getDefinition())
        || !a.hasSameConstants(b)
        || !pair(a.getResults(), b.getResults())
        || a.getRegionCount() != b.getRegionCount()) {
      return false;
    }
    for (int i = 0; i < a.getRegionCount(); i++) {
      Block left = a.getRegion(i).getFirst();
      Block right = b.getRegion(i).getFirst();
      for (;
          left != null && right != null && pair(left.getArguments(), right.getArguments());
          left = left.next, right = right.next) {
        pairs.put(left, right);
      }
      if (left != null || right != null) {
        return false;
      }
    }
    return true;
  }

  private boolean pair(List<Value> left, List<Value> right) {
    if (!Value.typesOf(left).equals(Value.typesOf(right))) {
      return false;
    }
    pairs.putAll(left, right);
    return true;
  }

  private boolean haveSameUses(Operation a, Operation b) {
    boolean same =
        a.getOperandCount() == b.getOperandCount()
            && a.getSuccessorCount() == b.getSuccessorCount();
    for (int i = 0; same && i < a.getOperandCount(); i++) {
      same = pairs.get(a.getOperand(i)).equals(b.getOperand(i));
    }
    for (int i = 0; same && i < a.getSuccessorCount(); i++) {
      same = pairs.get(a.getSuccessor(i)) == b.getSuccessor(i);
    }
    return same;
  }
}
