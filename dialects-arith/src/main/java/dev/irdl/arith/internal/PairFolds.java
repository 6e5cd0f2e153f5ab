package dev.irdl.arith.internal;

import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import java.util.List;

/** Builds the folds of ops that have two results. */
public final class PairFolds {
  private PairFolds() {}

  /** Joins the fold of each result, if both fold. */
  public static Fold both(Fold first, Fold second) {
    return first.isNone() || second.isNone()
        ? Fold.none()
        : Fold.toAll(List.of(first.replacements().get(0), second.replacements().get(0)));
  }

  /** Folds the first result to a value, and the second to zero. */
  public static Fold withZero(Value replacement, Value secondResult) {
    return both(Fold.to(replacement), Elementwise.foldToSplat(secondResult, 0));
  }
}
