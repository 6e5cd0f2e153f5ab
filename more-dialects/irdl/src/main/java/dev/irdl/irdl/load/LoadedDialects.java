package dev.irdl.irdl.load;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import java.util.List;

/**
 * What was loaded.
 *
 * @param context the loader's context with the new dialects
 * @param dialects the new dialects, in the order of their definitions
 * @param skipped the predicates that were left out
 */
public record LoadedDialects(
    Context context, List<Dialect> dialects, List<SkippedPredicate> skipped) {
  /** Copies the lists. */
  public LoadedDialects {
    dialects = List.copyOf(dialects);
    skipped = List.copyOf(skipped);
  }
}
