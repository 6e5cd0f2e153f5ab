package dev.irdl.builder;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import java.util.List;

/** A scope whose blocks yield values, and whose op then has results: a loop or a conditional. */
public abstract class YieldingScope extends Scope {
  /** Opens the scope as {@link Scope#Scope} does. */
  protected YieldingScope(IrBuilder builder, Kind kind, OpBuilder<?, ?> unbuilt) {
    super(builder, kind, unbuilt);
  }

  /** Returns the terminator that yields some values. */
  protected abstract OpBuilder<?, ?> yieldOf(List<? extends Value> values);

  @Override
  final void leaveOpen(Block block, DiagnosticException missing) {
    super.leaveOpen(block, missing);
    block.append(yieldOf(List.of()).withLocation(op().getLocation()).build());
  }

  /** Ends the current block with these values. There is no need to yield nothing. */
  @SuppressWarnings("NamedLikeContextualKeyword") // It is always called on a scope.
  public final void yield(Value... values) {
    this.yield(List.of(values));
  }

  /** Ends the current block with these values. There is no need to yield nothing. */
  @SuppressWarnings("NamedLikeContextualKeyword")
  public final void yield(List<? extends Value> values) {
    requireOpen("yield");
    terminate("yield", yieldOf(values));
  }

  /**
   * Returns the op's results, which exist once the scope has ended. Those that variables add are
   * left out.
   */
  public final List<Value> outputs() {
    int count = requireOutputs();
    return op().getResults().subList(0, count);
  }

  /** Returns one of the {@link #outputs}. */
  public final Value output(int index) {
    int count = requireOutputs();
    if (index < 0 || index >= count) {
      throw error("has no output #%s: it gives %s", index, Value.typesOf(outputs()));
    }
    return op().getResult(index);
  }

  /** Returns the only one of the {@link #outputs}. */
  public final Value output() {
    if (requireOutputs() != 1) {
      throw error("has no single output: it gives %s", Value.typesOf(outputs()));
    }
    return op().getResult(0);
  }

  private int requireOutputs() {
    if (!hasEnded()) {
      throw error(
          isOpen() ? "has no outputs yet: it is still open" : "has no outputs: it was abandoned");
    }
    if (op().isErased()) {
      throw error("has no outputs any more: it has been removed, or has become branches");
    }
    return outputCount;
  }
}
