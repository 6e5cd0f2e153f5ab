package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Inserts the ops that a dialect's factories make. It holds the insertion point, the location that
 * new ops get, and the {@link Scope scopes} that are open.
 *
 * <p>An op that is invalid at the insertion point, such as one that follows a terminator or uses a
 * value outside its scope, is refused with a {@link DiagnosticException}, and nothing changes.
 *
 * <p>A builder is for one thread at a time.
 */
public class IrBuilder {
  private final boolean guided;
  private @Nullable Block block;
  private @Nullable Operation before;
  private @Nullable Location location;
  private boolean capturing;

  /** The scope that was opened last, which links to the others. */
  @Nullable Scope newest;

  private @Nullable OpenScopes scopes;

  /** Those that belong to no function's scope. */
  private @Nullable Placeholders placeholders;

  /** Creates a builder with no insertion point, on which a module or a function can be opened. */
  public IrBuilder() {
    this(/* guided= */ true);
  }

  /**
   * Creates a builder with no insertion point.
   *
   * @param guided whether it checks each insertion and records Java lines. A rewriter does neither,
   *     since IR is often invalid halfway through a rewrite.
   */
  protected IrBuilder(boolean guided) {
    this.guided = guided;
    this.capturing = guided;
  }

  /** Returns a builder that appends to a block. */
  public static IrBuilder atEnd(Block block) {
    IrBuilder builder = new IrBuilder();
    builder.moveToEnd(block);
    return builder;
  }

  /** Returns a builder that inserts before an op. */
  public static IrBuilder before(Operation op) {
    IrBuilder builder = new IrBuilder();
    builder.moveBefore(op);
    return builder;
  }

  /** Inserts at the end of a block from now on. */
  public final void moveToEnd(Block target) {
    block = target;
    before = null;
  }

  /** Inserts at the start of a block from now on. */
  public final void moveToStart(Block target) {
    block = target;
    before = target.getFirst();
  }

  /** Inserts before an op from now on. */
  public final void moveBefore(Operation op) {
    block = blockOf(op);
    before = op;
  }

  /** Inserts after an op from now on. */
  public final void moveAfter(Operation op) {
    block = blockOf(op);
    before = op.getNext();
  }

  private static Block blockOf(Operation op) {
    Block holder = op.getBlock();
    if (holder == null) {
      throw new IllegalArgumentException("'" + op.getName() + "' is not in a block");
    }
    return holder;
  }

  /** Returns the insertion point: the end of a block, or the place just before some op. */
  public final InsertionPoint save() {
    return new InsertionPoint(block, before);
  }

  /** Goes back to an insertion point. */
  public final void restore(InsertionPoint point) {
    if (point.before != null) {
      moveBefore(point.before);
    } else {
      block = point.block;
      before = null;
    }
  }

  /**
   * Returns the block that ops go into.
   *
   * @throws IllegalStateException if there is no insertion point
   */
  public final Block block() {
    Block current = blockOrNull();
    if (current == null) {
      throw new IllegalStateException("the builder has no insertion point");
    }
    return current;
  }

  final @Nullable Block blockOrNull() {
    // The op to insert before may have been moved since.
    return before != null && !before.isErased() ? before.getBlock() : block;
  }

  final @Nullable Operation parentOp() {
    Block current = blockOrNull();
    return current == null ? null : current.getParentOp();
  }

  /** Returns whether the insertion point follows a terminator, so that no op can go there. */
  public final boolean isTerminated() {
    return Placement.terminatorBefore(block(), before) != null;
  }

  /** Adds a block at the end of the current region. The insertion point stays where it is. */
  public final Block createBlock(Type... argumentTypes) {
    return createBlock(List.of(argumentTypes));
  }

  /** Adds a block at the end of the current region. The insertion point stays where it is. */
  public final Block createBlock(List<? extends Type> argumentTypes) {
    Region region = block().getRegion();
    if (region == null) {
      throw error("cannot create a block: the current one is in no region");
    }
    if (guided && region.getBlockCount() >= Placement.ruleOf(region).maxBlocks()) {
      throw error(
          "cannot create a block: "
              + MessageText.of(requireNonNull(region.getParentOp()))
              + " allows no more in this region");
    }
    Block created = new Block();
    Location origin = argumentTypes.isEmpty() ? Location.unknown() : location();
    for (Type type : argumentTypes) {
      created.addArgument(type, origin);
    }
    return region.append(created);
  }

  /** Gives this location to the ops that are built from now on. */
  public final void setLocation(Location value) {
    location = value;
  }

  /** Undoes {@link #setLocation}. */
  public final void clearLocation() {
    location = null;
  }

  /** Gives a location to the ops that some code builds, and returns what that code returns. */
  public final <T> T at(Location value, Supplier<T> code) {
    Location outer = location;
    location = value;
    try {
      return code.get();
    } finally {
      location = outer;
    }
  }

  /** Gives a location to the ops that some code builds. */
  public final void at(Location value, Runnable code) {
    at(
        value,
        () -> {
          code.run();
          return value;
        });
  }

  /**
   * Sets whether an op that is given no location gets the Java file and line that built it. This is
   * on by default, and costs a stack walk for each such op.
   */
  public final void captureJavaLocations(boolean enabled) {
    capturing = enabled;
  }

  /**
   * Returns the location for the op that is about to be built: the one set on this builder, else
   * the one set on an open scope, else the caller's Java line if those are captured.
   */
  public Location location() {
    if (location != null) {
      return location;
    }
    if (newest != null && newest.sourceLocation != null) {
      return newest.sourceLocation;
    }
    return capturing ? JavaCaller.WALKER.walk(JavaCaller::locationIn) : Location.unknown();
  }

  /** Returns whether the insertion point is within an open function. */
  public final boolean isInFunction() {
    return innermost(Scope.Kind.FUNCTION).isPresent();
  }

  /** Returns whether the insertion point is within an open loop. */
  public final boolean isInLoop() {
    return innermost(Scope.Kind.LOOP).isPresent();
  }

  /** Returns whether the insertion point is within an open conditional. */
  public final boolean isInConditional() {
    return innermost(Scope.Kind.CONDITIONAL).isPresent();
  }

  /** Returns the innermost open scope of a kind around the insertion point. */
  public final Optional<Scope> innermost(Scope.Kind kind) {
    return innermostWhere(scope -> scope.kind() == kind);
  }

  /** Returns the innermost open scope of a class around the insertion point. */
  public final <S> Optional<S> innermost(Class<S> type) {
    return innermostWhere(type::isInstance).map(type::cast);
  }

  private Optional<Scope> innermostWhere(Predicate<Scope> wanted) {
    Operation parent = parentOp();
    return parent == null
        ? Optional.empty()
        : Optional.ofNullable(scopes().innermost(parent, wanted));
  }

  /** Made late, since most builders and rewriters open no scope. */
  final OpenScopes scopes() {
    if (scopes == null) {
      scopes = new OpenScopes();
    }
    return scopes;
  }

  /** Declares a variable that has no value yet. */
  public final Variable variable(String name, Type type) {
    return new Variable(this, name, type, location());
  }

  /** Declares a variable, and sets it to its first value. */
  public final Variable variable(String name, Value first) {
    Location here = location();
    String fault =
        guided && blockOrNull() != null ? Placement.faultOf(first, block(), before) : null;
    if (fault != null) {
      throw error(here, "cannot start '" + name + "' from " + MessageText.of(first) + ": " + fault);
    }
    Variable variable = new Variable(this, name, first.getType(), here);
    variable.set(first, here);
    return variable;
  }

  /**
   * Checks that no scope has been left open, as ending the outermost scope does. Then it turns the
   * {@linkplain Variable variables} and early exits that were built outside any function's scope
   * into SSA values and branches.
   *
   * @throws DiagnosticException if a scope is open, or a variable cannot become SSA values
   */
  public final void finish() {
    if (newest != null) {
      throw error("cannot finish: " + newest + " is still open");
    }
    resolvePlaceholders();
  }

  final void resolvePlaceholders() {
    Placeholders pending = placeholders;
    placeholders = null;
    if (pending != null) {

      pending.resolve(blockOrNull());
    }
  }

  /**
   * Returns the placeholders of the open function at or around an op, or else the builder's own.
   */
  final Placeholders placeholdersAt(Operation op) {
    Scope function = scopes().innermost(op, scope -> scope.kind() == Scope.Kind.FUNCTION);
    if (function != null) {
      return function.placeholders();
    }
    if (placeholders == null) {
      placeholders = new Placeholders();
    }
    return placeholders;
  }

  /** Inserts a placeholder, or says that an action, such as "set 'x'", cannot be done here. */
  final Operation insertPlaceholder(Operation op, String action) {
    Block target = block();
    String fault = guided ? Placement.faultOf(op, target, before) : null;
    if (fault != null) {
      op.erase();
      throw error(op.getLocation(), "cannot " + action + ": it " + fault);
    }
    if (before != null) {
      op.insertBefore(before);
    } else {
      target.append(op);
    }
    return op;
  }

  /**
   * Inserts a detached op.
   *
   * @throws DiagnosticException if the op is invalid at the insertion point
   */
  public <O extends Operation> O insert(O op) {
    Block target = blockOrNull();
    if (target == null) {
      throw error(
          op.getLocation(),
          "'" + op.getName() + "' cannot go anywhere: the builder has no insertion point");
    }
    String fault = guided ? Placement.faultOf(op, target, before) : null;
    if (fault != null) {
      throw error(op.getLocation(), "'" + op.getName() + "' " + fault);
    }
    Scope ended =
        newest != null && op.hasTrait(Terminator.class) ? scopes().of(target.getParentOp()) : null;
    if (ended != null) {
      // Before another terminator, it may be about to replace that one.
      if (guided && before != null && !before.hasTrait(Terminator.class)) {
        throw error(
            op.getLocation(),
            "'"
                + op.getName()
                + "' cannot end the block here: "
                + MessageText.of(before)
                + " would follow it");
      }
      ended.checkTerminator(op);
    }
    if (before != null) {
      op.insertBefore(before);
    } else {
      target.append(op);
    }
    if (ended != null) {
      ended.terminated(op);
    }
    return op;
  }

  final boolean isGuided() {
    return guided;
  }

  final DiagnosticException error(String message) {
    return error(location(), message);
  }

  /** A mistake is worth a look at the stack even if ops are not. */
  static DiagnosticException error(Location place, String message) {
    return new DiagnosticException(
        place.equals(Location.unknown()) ? JavaCaller.WALKER.walk(JavaCaller::locationIn) : place,
        message);
  }
}
