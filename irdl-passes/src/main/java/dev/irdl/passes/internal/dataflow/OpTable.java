package dev.irdl.passes.internal.dataflow;

import dev.irdl.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a user states for ops that they do not own, by their class. It is immutable.
 *
 * @param <I> what is stated of one op
 */
public final class OpTable<I> {
  private final List<Function<Operation, Optional<I>>> latestFirst;

  private OpTable(List<Function<Operation, Optional<I>>> latestFirst) {
    this.latestFirst = latestFirst;
  }

  public static <I> OpTable<I> empty() {
    return new OpTable<>(List.of());
  }

  public <O> OpTable<I> with(Class<O> kind, Function<? super O, ? extends I> model) {
    List<Function<Operation, Optional<I>>> more = new ArrayList<>(latestFirst);
    more.add(0, op -> op.as(kind).map(model));
    return new OpTable<>(more);
  }

  /** Returns the model of the latest entry that fits an op. */
  public @Nullable I find(Operation op) {
    for (int i = 0; i < latestFirst.size(); i++) {
      Optional<I> model = latestFirst.get(i).apply(op);
      if (model.isPresent()) {
        return model.get();
      }
    }
    return null;
  }
}
