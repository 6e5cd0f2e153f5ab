package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.text.IrPrinter;
import dev.irdl.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An op, and its place in the IR. A class that is marked {@code @OpDef} extends this one, so an op
 * is an instance of its class however it was made: built, parsed or cloned.
 *
 * <p>All accessors here are named {@code getX}, so that they cannot clash with an op's own, such as
 * {@code lhs()}.
 */
public abstract non-sealed class Operation extends OpParts {
  static {
    IrAccess.install(new Access());
  }

  @Nullable Block block;
  @Nullable Operation previous;
  @Nullable Operation next;
  // A Location, or the name of a file, so that a parsed op needs no object for its position.
  private Attribute place = Location.unknown();
  private int line;
  private int column;

  /** Called by generated code only. Make ops with their builders or with {@link OperationState}. */
  protected Operation() {}

  /** Returns a blank instance of this op's class. Generated code overrides it. */
  protected Operation instantiateOp() {
    return new OpDefinition.PlainOp();
  }

  /**
   * Returns this op as an interface or a class. It answers from the op's own class, or else from a
   * model that its definition was given, so unlike {@code instanceof} it also works for a dialect
   * that was loaded at run time.
   *
   * <pre>{@code
   * op.as(LoopLike.class).ifPresent(loop -> hoistFrom(loop.loopRegions()));
   * }</pre>
   */
  public final <I> Optional<I> as(Class<I> kind) {
    return kind.isInstance(this)
        ? Optional.of(kind.cast(this))
        : definition.models.find(kind, this);
  }

  /** Returns where this op came from. */
  public final Location getLocation() {
    return place instanceof StringAttr file
        ? FileLocation.of(file, line, column, line, column)
        : (Location) place;
  }

  /** Returns whether the location is other than unknown, with no allocation. */
  public final boolean hasLocation() {
    return !place.equals(Location.unknown());
  }

  /** Changes the location. */
  public final void setLocation(Location location) {
    if (location instanceof FileLocation at
        && at.line() == at.endLine()
        && at.column() == at.endColumn()) {
      setLocation(at.file(), at.line(), at.column());
    } else {
      place = requireNonNull(location);
    }
  }

  /** Changes the location to a position in a file, with no allocation. */
  public final void setLocation(StringAttr file, int newLine, int newColumn) {
    place = file;
    line = newLine;
    column = newColumn;
  }

  /** Changes the location to that of another op, with no allocation. */
  public final void setLocationFrom(Operation other) {
    place = other.place;
    line = other.line;
    column = other.column;
  }

  /** Returns the block that holds this op, or null if it is detached. */
  public final @Nullable Block getBlock() {
    requireAlive();
    return block;
  }

  /** Returns the region that holds this op, or null. */
  public final @Nullable Region getParentRegion() {
    requireAlive();
    return block == null ? null : block.region;
  }

  /** Returns the op that holds this one, or null. */
  public final @Nullable Operation getParentOp() {
    if (block == null || order == ERASED) {
      requireAlive();
      return null;
    }
    return block.region == null ? null : block.region.owner;
  }

  /** Returns the nearest op around this one that can be seen {@link #as} a class. */
  public final <O> Optional<O> getAncestor(Class<O> kind) {
    Optional<O> found = Optional.empty();
    for (Operation op = getParentOp(); op != null && found.isEmpty(); op = op.getParentOp()) {
      found = op.as(kind);
    }
    return found;
  }

  /** Returns whether another op is this one or lies within it, at any depth. */
  public final boolean contains(Operation other) {
    return other == this || Ancestors.childOf(this, other) != null;
  }

  /** Returns the op before this one in its block, or null. */
  public final @Nullable Operation getPrevious() {
    requireAlive();
    return previous;
  }

  /** Returns the op after this one in its block, or null. */
  public final @Nullable Operation getNext() {
    requireAlive();
    return next;
  }

  /** Returns whether this op comes before another of the same block, in constant time. */
  public final boolean isBefore(Operation other) {
    if (block == null || block != other.block || order == ERASED) {
      requireSameBlock(other);
    }
    return order < other.order;
  }

  private void requireSameBlock(Operation other) {
    if (requireBlock() != other.getBlock()) {
      throw new IllegalArgumentException(
          "'" + getName() + "' and '" + other.getName() + "' are not in the same block");
    }
  }

  final Block requireBlock() {
    Block holder = getBlock();
    if (holder == null) {
      throw new IllegalStateException("'" + getName() + "' is not in a block");
    }
    return holder;
  }

  /** Inserts this detached op before another. */
  public final void insertBefore(Operation anchor) {
    anchor.requireBlock().insert(this, anchor);
  }

  /** Inserts this detached op after another. */
  public final void insertAfter(Operation anchor) {
    anchor.requireBlock().insert(this, anchor.next);
  }

  /** Moves this op from wherever it is to just before another. */
  public final void moveBefore(Operation anchor) {
    anchor.requireBlock().move(this, anchor);
  }

  /** Moves this op from wherever it is to just after another. */
  public final void moveAfter(Operation anchor) {
    anchor.requireBlock().move(this, anchor.next);
  }

  /** Moves this op from wherever it is to the end of a block. */
  public final void moveToEnd(Block target) {
    target.move(this, null);
  }

  /** Takes this op out of its block. It keeps its operands and can be inserted again. */
  public final void detach() {
    requireBlock().unlink(this);
  }

  /**
   * Destroys this op and all that it holds.
   *
   * @throws IllegalStateException if an op outside it still uses one of its values or blocks
   */
  public final void erase() {
    Eraser.erase(this);
  }

  /** Replaces the uses of each result with the value at the same index. */
  public final void replaceAllUsesWith(List<? extends Value> replacements) {
    int count = getResultCount();
    if (replacements.size() != count) {
      throw new IllegalArgumentException(
          "'"
              + getName()
              + "' has "
              + count
              + " results, but "
              + replacements.size()
              + " replacements were given");
    }
    // Gathered first, since one result may be replaced with another.
    List<List<Use>> uses = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      replacements.get(i).requireAlive();
      uses.add(getResult(i).getUses());
    }
    for (int i = 0; i < count; i++) {
      for (Use use : uses.get(i)) {
        use.set(replacements.get(i));
      }
    }
  }

  /**
   * Returns a detached deep copy that uses the same outside values. {@link Mapping} can change
   * them. The copy becomes a user of those values, so cloning writes to the IR that defines them,
   * and a copy that is not inserted must be {@linkplain #erase erased}.
   */
  @Override
  public final Operation clone() {
    return new Mapping().clone(this);
  }

  /**
   * Returns whether another op has the same structure and outside values, whatever its locations.
   */
  public final boolean isEquivalentTo(Operation other) {
    return Equivalence.holds(this, other);
  }

  /**
   * Visits this op and all ops within it, each before those that it holds. The visitor may change
   * the IR in any way: it sees the ops that were there at the start and have not been erased since.
   */
  public final void walk(Consumer<? super Operation> visitor) {
    new Snapshot(this).visit(visitor);
  }

  /** Visits the ops of a class as {@link #walk(Consumer)} does. */
  public final <O> void walk(Class<O> kind, Consumer<? super O> visitor) {
    walk(op -> op.as(kind).ifPresent(visitor));
  }

  /** Visits ops as {@link #walk(Consumer)} does, but each after those that it holds. */
  public final void walkPostOrder(Consumer<? super Operation> visitor) {
    for (Operation op : Walk.postOrder(this)) {
      if (!op.isErased()) {
        visitor.accept(op);
      }
    }
  }

  /**
   * Visits this op and the ops within it, each before those that it holds, until the visitor stops.
   * Unlike {@link #walk(Consumer)} it makes no list of the ops first, so it takes time only for
   * those that it visits.
   *
   * <pre>{@code
   * Optional<Operation> call =
   *     function.traverse(op -> op instanceof CallOp ? Walk.Step.STOP : Walk.Step.CONTINUE);
   * }</pre>
   *
   * <p>The visitor may change, move or erase the op that it is given, and insert others beside it,
   * which are not visited. It must leave the op after that one in place.
   *
   * @return the op at which the visitor stopped, if it did
   */
  public final Optional<Operation> traverse(Function<? super Operation, Walk.Step> visitor) {
    return new Traversal(this, visitor).preOrder();
  }

  /**
   * Visits ops as {@link #traverse} does, but each after those that it holds, so none is skipped.
   */
  public final Optional<Operation> traversePostOrder(
      Function<? super Operation, Walk.Step> visitor) {
    return new Traversal(this, visitor).postOrder();
  }

  /** Returns what the file that this op was parsed from held under {@code external_resources}. */
  public final List<Resource.External> getExternalResources() {
    return extras.externalResources;
  }

  /** Sets what is printed after this op under {@code external_resources}. */
  public final void setExternalResources(List<Resource.External> resources) {
    ownExtras().externalResources = List.copyOf(resources);
  }

  /**
   * Verifies this op and all that it holds.
   *
   * @throws DiagnosticException if anything is invalid
   */
  public final void verify() {
    Verifier.verify(this);
  }

  /**
   * A hook that checks what constraints cannot say. By the time it runs, every op being verified
   * satisfies its members' constraints, so all accessors are safe.
   */
  protected void verify(Verification check) {}

  /** Returns an exception for a fault in this op, with its location and name. */
  public final DiagnosticException error(String message) {
    return new DiagnosticException(getLocation(), "'" + getName() + "' " + message);
  }

  /** Returns this op as MLIR text, in generic form if it is not valid. */
  @Override
  public final String toString() {
    return isErased()
        ? "erased '" + getName() + "'"
        : IrPrinter.standard().print(this).stripTrailing();
  }
}
