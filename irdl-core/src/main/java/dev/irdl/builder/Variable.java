package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.RegionBranch;
import org.jspecify.annotations.Nullable;

/**
 * A source language's variable, which can be read and set across blocks and scopes.
 *
 * <pre>{@code
 * Variable sum = b.variable("sum", zero);
 * try (ForScope loop = Scf.beginFor(b, zero, n, one)) {
 *   sum.set(Arith.addi(b, sum.get(), loop.index()));
 * }
 * f.returns(sum.get());
 * }</pre>
 *
 * <p>Each use inserts a placeholder op. When the function's scope ends, or else at {@link
 * IrBuilder#finish}, those give way to SSA values: block arguments, and the carried values and
 * results of {@link RegionBranch.Carrying} ops. It is an error then if a read may come before the
 * first value, or if an op that cannot carry the variable sets it.
 */
public final class Variable {
  private final IrBuilder builder;
  private final Placeholders owner;
  private final String name;
  private final Value slot;

  Variable(IrBuilder builder, String name, Type type, Location location) {
    Operation parent = builder.parentOp();
    if (parent == null || parent.hasTrait(GraphRegions.class)) {
      throw IrBuilder.error(
          location, "cannot declare '" + name + "' here: it is outside any function");
    }
    this.builder = builder;
    this.owner = builder.placeholdersAt(parent);
    this.name = name;
    this.slot =
        builder
            .insertPlaceholder(Placeholder.declaration(type, location), "declare '" + name + "'")
            .getResult(0);
    slot.setName(name);
    owner.variables.add(slot);
  }

  /** Returns the name that errors and value names show. It need not be unique. */
  public String name() {
    return name;
  }

  /** Returns the type of every value that this variable takes. */
  public Type type() {
    return slot.getType();
  }

  /**
   * Returns the value that this variable has at the builder's insertion point. It serves until the
   * function ends, and is then replaced wherever it is used.
   */
  public Value get() {
    return access(Placeholder.read(type(), builder.location()), "read").getResult(0);
  }

  /** Gives this variable a value from the builder's insertion point on. */
  public void set(Value value) {
    set(value, builder.location());
  }

  void set(Value value, Location location) {
    if (!value.getType().equals(type())) {
      throw IrBuilder.error(
          location,
          "cannot set " + MessageText.of(slot) + " to " + value.getType() + ": it holds " + type());
    }
    access(Placeholder.write(value, location), "set");
  }

  private Operation access(Operation op, String verb) {
    String action = verb + " '" + name + "'";
    String obstacle = obstacle();
    if (obstacle != null) {
      op.erase();
      throw IrBuilder.error(op.getLocation(), "cannot " + action + " here: " + obstacle);
    }
    // Added after the checks, since a variable can be used outside the scope that declares it.
    builder.insertPlaceholder(op, action).insertOperand(0, slot);
    return op;
  }

  private @Nullable String obstacle() {
    if (slot.isErased()) {
      return "the code that declares it has been finished or removed";
    }
    Operation parent = builder.parentOp();
    Operation home =
        Placeholders.rootAt(requireNonNull(requireNonNull(slot.getBlock()).getParentOp()));
    return parent != null
            && Placeholders.rootAt(parent).equals(home)
            && builder.placeholdersAt(parent).equals(owner)
        ? null
        : "it belongs to " + MessageText.of(home);
  }

  /** Returns the name and the type. */
  @Override
  public String toString() {
    return name + ": " + type();
  }
}
