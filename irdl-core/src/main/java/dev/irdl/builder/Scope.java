package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.spi.ir.Terminators;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.NoTerminator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An op whose regions are being filled. Opening a scope inserts the op and moves the builder into
 * it; ending it adds any missing terminator that needs no operands, and moves the builder past it.
 *
 * <p>There are three ways out. {@link #end} completes the op, or throws and changes nothing. {@link
 * #abandon} removes the op and never throws. {@link #close}, for try-with-resources, tries {@code
 * end} and abandons the op if that fails, so the builder can be used after any exception.
 *
 * <p>A dialect adds a scope by extending this class, {@link YieldingScope} or {@link LoopScope}.
 * Ops that the subclass builds get the location of its caller.
 */
public abstract class Scope implements AutoCloseable {
  /** What a scope stands for, which decides where it may open and which queries find it. */
  public enum Kind {
    /** It cannot open within another function, unless a symbol table lies between them. */
    FUNCTION,
    /** It cannot open directly in a symbol table, such as a module. */
    LOOP,
    /** It cannot open directly in a symbol table, such as a module. */
    CONDITIONAL,
    /** It can open anywhere. */
    OTHER
  }

  /**
   * Lets a {@code break}, a {@code continue} or an early return leave an op, by turning that op
   * into blocks and branches. A dialect lists one among the traits of its loops and conditionals.
   * The builder sets the locations of the ops that it creates.
   */
  public interface Flattener extends Trait {
    /**
     * Replaces an op by its blocks, in the region around it. The code after the op goes on in a new
     * block, whose arguments stand for the results if the op is a {@linkplain #createWrapper
     * wrapper}. A block that cannot be left by its end may yield too few values.
     *
     * @param isFlattened which ops within it will be flattened next
     */
    void flatten(Operation op, Predicate<Operation> isFlattened);

    /** Returns a detached op that jumps to a block, and whose operands are just these values. */
    Operation createJump(Block target, List<Value> values);

    /**
     * Returns a detached op that has this trait, and runs once its one region, which is empty and
     * can hold any number of blocks.
     */
    Operation createWrapper(List<Type> resultTypes);

    /** Returns a detached terminator that gives a wrapper its results. */
    Operation createYield(List<Value> values);
  }

  private enum State {
    OPEN,
    ENDED,
    ABANDONED
  }

  private final IrBuilder builder;
  private final Kind kind;
  final Operation op;
  private final InsertionPoint origin;
  private State state = State.OPEN;

  /** The scope below this one on the builder's stack of open scopes. */
  final @Nullable Scope older;

  /** The location that the user set for the ops built in this scope, if any. */
  @Nullable Location sourceLocation;

  /** How many scopes were open before this one. */
  final int depth;

  /** The least depth of a scope that an exit built in this one goes to. */
  int exitDepth = Integer.MAX_VALUE;

  /** How many results the op had when the scope ended, before variables added theirs. */
  int outputCount;

  private @Nullable Placeholders placeholders;

  /**
   * Builds an op, inserts it and {@linkplain #enter enters} its first region. If the builder has no
   * insertion point, the op stays detached.
   *
   * @throws DiagnosticException if a scope of this kind cannot open here
   */
  @SuppressWarnings("this-escape") // The builder only keeps the reference.
  protected Scope(IrBuilder builder, Kind kind, OpBuilder<?, ?> unbuilt) {
    this.builder = builder;
    this.kind = kind;
    this.origin = builder.save();
    this.older = builder.newest;
    this.depth = older == null ? 0 : older.depth + 1;
    this.sourceLocation = older == null ? null : older.sourceLocation;
    this.op = unbuilt.buildFor(builder);
    try {
      ScopePlacement.place(builder, kind, op);
    } catch (RuntimeException refused) {
      OpBuilder.release(op);
      throw refused;
    }
    enter(op.getRegion(0));
    builder.newest = this;
    builder.scopes().add(this);
  }

  /**
   * Returns the op. It is in the IR from the start, but is complete only once the scope has ended.
   */
  public Operation op() {
    return op;
  }

  /** Returns what this scope stands for. */
  public final Kind kind() {
    return kind;
  }

  /** Returns whether this scope has been neither ended nor abandoned. */
  public final boolean isOpen() {
    return state == State.OPEN;
  }

  /**
   * Gives a location to this scope's op, and to the ops that are built from now until it ends. A
   * location that is set on the builder or on an inner scope comes first.
   */
  public final void setLocation(Location location) {
    requireNewest("take a location");
    Location old = op.getLocation();
    for (Region region : op.getRegions()) {
      Block entry = region.getFirst();
      for (int i = 0; entry != null && i < entry.getArgumentCount(); i++) {
        if (entry.getArgument(i).getLocation().equals(old)) {
          entry.getArgument(i).setLocation(location);
        }
      }
    }
    op.setLocation(location);
    sourceLocation = location;
  }

  /**
   * Completes the op and moves the builder past it. The end of a function also turns its
   * {@linkplain Variable variables} into SSA values and its early exits into branches, and drops
   * the code that cannot be reached if it has either.
   *
   * @throws DiagnosticException if an inner scope is open or something is missing. Then nothing
   *     changes, and this scope is still open. But a mistake that shows only once all paths are
   *     known, such as a variable that may be unset, abandons the function.
   */
  public final void end() {
    requireNewest("end");
    Map<Block, OpBuilder<?, ?>> endings = new LinkedHashMap<>();
    Map<Block, DiagnosticException> openEnds = new LinkedHashMap<>();
    for (Region region : op.hasTrait(NoTerminator.class) ? List.<Region>of() : op.getRegions()) {
      for (Block block : region) {
        Operation last = block.getLast();
        if (last == null || !last.getDefinition().mightHaveTrait(Terminator.class)) {
          try {
            endings.put(block, terminatorFor(block));
          } catch (DiagnosticException missing) {
            if (!hasEarlyExit()) {
              throw missing;
            }
            openEnds.put(block, missing);
          }
        }
      }
    }
    complete();
    endings.forEach((block, ending) -> block.append(ending.withLocation(op.getLocation()).build()));
    openEnds.forEach(this::leaveOpen);
    outputCount = op.getResultCount();
    resolvePlaceholders();
    if (older != null) {
      older.exitDepth = Math.min(older.exitDepth, exitDepth);
    }
    leave(State.ENDED);
  }

  /** Puts off an error until it is known whether control can reach the end of a block. */
  void leaveOpen(Block block, DiagnosticException missing) {
    builder.placeholdersAt(op).addOpenEnd(block, op.getLocation(), missing);
  }

  private void resolvePlaceholders() {
    try {
      if (placeholders != null) {
        placeholders.resolve(null);
      } else if (older == null && origin.block == null && op.hasTrait(HoldsSymbols.class)) {
        builder.resolvePlaceholders();
      }
    } catch (RuntimeException mistake) {
      abandon();
      throw mistake;
    }
  }

  final Placeholders placeholders() {
    if (placeholders == null) {
      placeholders = new Placeholders();
    }
    return placeholders;
  }

  /**
   * Removes the op with all that was built in it, open scopes included, and moves the builder to
   * where it stood. It does nothing unless this scope is open, so it suits a {@code finally} block.
   */
  public final void abandon() {
    while (isOpen()) {
      Scope last = requireNonNull(builder.newest);
      last.leave(State.ABANDONED);
      discard(last.op);
    }
  }

  /**
   * Ends this scope if it is open. If that fails it abandons the scope, and then throws. Use it
   * through try-with-resources, which keeps an exception from the body in front of that failure.
   */
  @Override
  public final void close() {
    try {
      if (isOpen()) {
        end();
      }
    } finally {
      abandon();
    }
  }

  private void leave(State last) {
    state = last;
    builder.newest = older;
    builder.scopes().remove(this);
    if (!op.isErased() && op.getBlock() != null) {
      builder.moveAfter(op);
    } else {
      builder.restore(new InsertionPoint(origin.block, null));
    }
  }

  private static void discard(Operation op) {
    if (op.isErased()) {
      return;
    }
    try {
      op.erase();
    } catch (IllegalStateException stillUsed) {
      // An op outside uses a value from inside, which only an unchecked insertion can cause.
      // Detach instead, and leave that use for the verifier to report.
      op.walk(inner -> inner.replaceOperands(List.of()));
      if (op.getBlock() != null) {
        op.detach();
      }
    }
  }

  /** Returns the op's symbol or name and its place, as messages show them. */
  @Override
  public final String toString() {
    return MessageText.of(op);
  }

  /**
   * A hook that may refuse a terminator before it is put in one of the op's own blocks, whether
   * through this scope or through a factory. It must change nothing.
   */
  protected void checkTerminator(Operation terminator) {}

  /** A hook that is called after a terminator has been put in one of the op's own blocks. */
  protected void terminated(Operation terminator) {}

  /**
   * A hook that gives the terminator for a block that has none when the scope ends, or throws an
   * {@link #error} to say what is missing. It must change nothing.
   */
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    throw error("cannot end: one of its blocks has no terminator");
  }

  /**
   * A hook that makes the last changes to the op, or throws an {@link #error} before making any.
   */
  protected void complete() {}

  /**
   * Runs code in a scope and ends it, or abandons it if either fails. Use it to write a factory
   * that takes the body as a lambda.
   */
  protected static <S extends Scope> S fill(S scope, Consumer<? super S> body) {
    try {
      body.accept(scope);
      scope.end();
      return scope;
    } finally {
      scope.abandon();
    }
  }

  /** Returns the builder on which this scope was opened. */
  protected final IrBuilder builder() {
    return builder;
  }

  /**
   * Moves the builder into one of the op's regions and returns its entry block, which is created if
   * need be. An implicit terminator is taken out, to be put back at the end.
   */
  protected final Block enter(Region region) {
    Block entry = region.isEmpty() ? region.append(new Block()) : region.getEntry();
    Operation last = entry.getLast();
    if (last != null && Terminators.isImplicit(last)) {
      last.erase();
    }
    builder.moveToEnd(entry);
    return entry;
  }

  /**
   * Inserts a terminator, after checking that the builder stands in one of the op's own blocks.
   *
   * @param action what to say that the scope cannot do, such as "return"
   */
  protected final <T extends Operation> T terminate(String action, OpBuilder<T, ?> terminator) {
    requireNewest(action);
    if (!op.equals(builder.parentOp())) {
      throw error("cannot " + action + " here: the builder has been moved out of its blocks");
    }
    return terminator.insert(builder);
  }

  /**
   * Leaves this scope's op from any depth within it, and goes on after it. The op, and those in
   * between, need a {@link Flattener}.
   *
   * @param results a value for each result that the op will have
   */
  protected final void exitPast(List<? extends Value> results) {
    EarlyExits.insertBreak(this, results);
  }

  /**
   * Leaves a function's op from any depth within it. The ops in between need a {@link Flattener}.
   *
   * @param terminator gives the op that returns, once the exit lies directly in the function
   * @return the op that holds its place until then
   */
  protected final Operation exitFunction(
      List<? extends Value> values, Function<List<Value>, OpBuilder<?, ?>> terminator) {
    return EarlyExits.insertReturn(this, values, terminator);
  }

  /**
   * Returns whether an exit that was built in this scope goes to it or further. Control may then
   * never reach the end of a block, so an error of {@link #terminatorFor} counts only if it does.
   */
  protected final boolean hasEarlyExit() {
    return exitDepth <= depth;
  }

  /**
   * Fails unless this scope is open.
   *
   * @param action what to say that the scope cannot do, such as "take a parameter"
   */
  protected final void requireOpen(String action) {
    if (!isOpen()) {
      throw error(
          "cannot "
              + action
              + (state == State.ENDED ? ": it has already ended" : ": it was abandoned"));
    }
  }

  /** Fails as {@link #requireOpen} does, or if a scope that was opened later is still open. */
  protected final void requireNewest(String action) {
    requireOpen(action);
    if (!equals(builder.newest)) {
      throw error("cannot %s here: %s is still open", action, requireNonNull(builder.newest));
    }
  }

  final boolean hasEnded() {
    return state == State.ENDED;
  }

  /**
   * Returns the exception for a mistake at the builder's location. The message follows this scope's
   * name and place, and is filled in as by {@link #format}.
   */
  protected final DiagnosticException error(String message, Object... arguments) {
    return builder.error(
        (kind == Kind.FUNCTION ? "function " : "") + this + " " + format(message, arguments));
  }

  /**
   * Returns a text in which each {@code %s} stands for an argument. Ops and values are shown with
   * their places, and lists in parentheses.
   */
  protected static String format(String text, Object... arguments) {
    return MessageText.format(text, arguments);
  }
}
