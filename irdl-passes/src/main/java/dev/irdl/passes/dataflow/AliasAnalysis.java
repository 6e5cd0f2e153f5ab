package dev.irdl.passes.dataflow;

import dev.irdl.ir.Value;
import dev.irdl.passes.internal.alias.OriginKind;
import dev.irdl.passes.internal.alias.Origins;
import dev.irdl.passes.internal.dataflow.OpTable;
import dev.irdl.trait.Effect;
import dev.irdl.trait.VariableSlot;
import java.util.function.Function;

/**
 * Tells buffers or pointers apart by where they come from, looking through {@link BufferView}s.
 *
 * <ul>
 *   <li>What one op {@linkplain Effect#allocate allocates} is apart from what any other does, and
 *       from the parameters of its function.
 *   <li>If it does not {@linkplain #escapes escape}, it is apart from everything else too.
 * </ul>
 *
 * <p>It remembers its answers, so use one for one run of one pass.
 */
public final class AliasAnalysis {
  private final OpTable<Value> views;
  private final Origins origins;

  /** Creates an analysis that knows the views that ops state themselves. */
  public AliasAnalysis() {
    this(OpTable.empty());
  }

  private AliasAnalysis(OpTable<Value> views) {
    this.views = views;
    this.origins = new Origins(views);
  }

  /**
   * Returns a new analysis in which the first result of each op of a class is a view of an operand.
   */
  public <O> AliasAnalysis withView(Class<O> kind, Function<? super O, ? extends Value> viewed) {
    return new AliasAnalysis(views.with(kind, viewed));
  }

  /** Returns whether two values that one op could use may point into the same memory. */
  public boolean mayAlias(Value a, Value b) {
    Value first = originOf(a);
    Value second = originOf(b);
    return first.equals(second)
        || OriginKind.of(first, this).mayOverlap(OriginKind.of(second, this));
  }

  /**
   * Returns the value that a chain of views starts from, which is the value itself if it is no
   * view.
   */
  public Value originOf(Value buffer) {
    return origins.of(buffer);
  }

  /**
   * Returns whether memory may be reached other than through its origin and the views of that, as
   * by a callee. It cannot if it is an allocation that is only viewed, freed, and accessed by
   * {@link VariableSlot.Load} and {@link VariableSlot.Store} ops.
   */
  public boolean escapes(Value buffer) {
    return origins.escapes(originOf(buffer));
  }
}
