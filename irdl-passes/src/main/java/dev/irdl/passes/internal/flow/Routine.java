package dev.irdl.passes.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Region;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function with a body, and the calls that are known to run it. */
public final class Routine {
  public final Holder holder;
  public final FunctionLike function;
  public final List<Node> calls = new ArrayList<>();

  /** Whether anything but {@link #calls} may run it. */
  public boolean hasUnknownCallers = true;

  @Nullable Node exit;

  Routine(Holder holder, FunctionLike function) {
    this.holder = holder;
    this.function = function;
  }

  /** Returns the join that receives the parameters. */
  public Node entry() {
    return requireNonNull(holder.entries[function.body().getIndex()]);
  }

  /** Returns the join that receives what is returned. */
  public Node exit() {
    return requireNonNull(exit);
  }

  boolean isBody(@Nullable Region region) {
    return function.body().equals(region);
  }
}
