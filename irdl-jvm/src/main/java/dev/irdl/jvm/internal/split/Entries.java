package dev.irdl.jvm.internal.split;

import static java.util.Objects.requireNonNull;

import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the places at which control can come into a part: its start, and marks that others jump
 * to.
 */
final class Entries {
  /** What a part returns when the whole routine is done. */
  static final int DONE = -1;

  /** An entry's number has its part above these bits. No part has room for more marks. */
  static final int BITS = 10;

  private final Cuts cuts;
  private final List<List<Target>> marks = new ArrayList<>();
  private final Map<Target, Integer> numbers = new HashMap<>();

  Entries(List<Statement> statements, Cuts cuts) {
    this.cuts = cuts;
    for (int part = 0; part < cuts.count(); part++) {
      marks.add(new ArrayList<>());
    }
    for (int i = 0; i < statements.size(); i++) {
      for (Target target : statements.get(i).targets()) {
        if (partOf(target) != cuts.partAt(i)) {
          numbers.computeIfAbsent(target, this::add);
        }
      }
    }
  }

  private int add(Target target) {
    int part = partOf(target);
    if (cuts.positionOf(target) == cuts.start(part)) {
      return startOf(part);
    }
    marks.get(part).add(target);
    return startOf(part) + marks.get(part).size();
  }

  static int startOf(int part) {
    return part << BITS;
  }

  int partOf(Target target) {
    return cuts.partAt(cuts.positionOf(target));
  }

  int numberOf(Target target) {
    return requireNonNull(numbers.get(target));
  }

  /** Returns the entries of a part other than its start. */
  List<Target> marksOf(int part) {
    return marks.get(part);
  }
}
