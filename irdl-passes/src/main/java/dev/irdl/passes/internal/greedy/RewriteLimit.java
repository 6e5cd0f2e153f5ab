package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Pattern;
import java.util.SortedSet;
import java.util.TreeSet;

/** Counts rewrites, and when there are too many, names those that were still being applied. */
final class RewriteLimit {
  private static final int LEAST_LIMIT = 10_000;
  private static final int LIMIT_PER_OP = 20;
  private static final int WATCHED_REWRITES = 100;

  private final SortedSet<String> suspects = new TreeSet<>();
  private long limit;
  private long count;

  /** Takes a limit, or zero for one that {@link #allowFor} works out. */
  RewriteLimit(int limit) {
    this.limit = limit;
  }

  void allowFor(int ops) {
    if (limit == 0) {
      limit = LEAST_LIMIT + (long) LIMIT_PER_OP * ops;
    }
  }

  void count(Pattern pattern, Operation op) {
    if (++count > limit - WATCHED_REWRITES) {
      suspect(pattern.name(), op);
    }
  }

  private void suspect(String name, Operation op) {
    suspects.add(name);
    if (count > limit) {
      throw op.error(
          "is still changing after "
              + limit
              + " rewrites; the last came from "
              + String.join(", ", suspects));
    }
  }
}
