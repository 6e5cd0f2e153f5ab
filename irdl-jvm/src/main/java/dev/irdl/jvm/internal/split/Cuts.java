package dev.irdl.jvm.internal.split;

import static java.util.Objects.requireNonNull;

import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chooses where the parts begin, and knows which loops lie within one. */
final class Cuts {
  /** The most bytes of a part's statements. The rest of a method is for entering and leaving. */
  static final int PART_SIZE = 6500;

  private final List<Statement> statements;
  private final Map<Target, Integer> marks = new HashMap<>();
  private final List<Integer> starts = new ArrayList<>();
  private final int[] parts;
  private final int[] innerLoops;

  Cuts(List<Statement> statements) {
    this.statements = statements;
    parts = new int[statements.size()];
    for (int i = 0; i < parts.length; i++) {
      if (statements.get(i).isMark()) {
        marks.put(statements.get(i).target(), i);
      }
    }
    // All statements are in part 0 so far, so this counts every loop.
    int[] loops = openLoops();
    for (int start = 0; start < parts.length; ) {
      int end = endOfPart(start, loops);
      Arrays.fill(parts, start, end, starts.size());
      starts.add(start);
      start = end;
    }
    innerLoops = openLoops();
  }

  /** Counts, before each statement, the backward jumps within one part that span that place. */
  private int[] openLoops() {
    int[] open = new int[parts.length + 1];
    for (int i = 0; i < parts.length; i++) {
      for (Target target : statements.get(i).targets()) {
        int head = positionOf(target);
        if (head < i && parts[head] == parts[i]) {
          open[head + 1]++;
          open[i + 1]--;
        }
      }
    }
    for (int i = 1; i < open.length; i++) {
      open[i] += open[i - 1];
    }
    return open;
  }

  private int endOfPart(int start, int[] loops) {
    int best = -1;
    int size = statements.get(start).size();
    for (int end = start + 1; end < parts.length; end++) {
      int grown = size + statements.get(end).size();
      boolean full = grown > PART_SIZE;
      if ((full || size > PART_SIZE / 8) && (best < 0 || loops[end] <= loops[best])) {
        best = end;
      }
      if (full) {
        return best;
      }
      size = grown;
    }
    return parts.length;
  }

  int count() {
    return starts.size();
  }

  int start(int part) {
    return starts.get(part);
  }

  int end(int part) {
    return part + 1 < count() ? start(part + 1) : parts.length;
  }

  int partAt(int position) {
    return parts[position];
  }

  int positionOf(Target target) {
    return requireNonNull(marks.get(target));
  }

  /** Returns whether a statement is in a loop that goes round without leaving its part. */
  boolean isInInnerLoop(int position) {
    return innerLoops[position] > 0;
  }
}
