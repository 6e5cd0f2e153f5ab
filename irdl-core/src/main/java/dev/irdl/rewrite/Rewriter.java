package dev.irdl.rewrite;

import dev.irdl.attribute.Location;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.trait.Effects;
import dev.irdl.trait.YieldsToParent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A builder that also changes and erases ops, and so lets a driver see every change. */
public class Rewriter extends IrBuilder {
  private final Listener listener;
  private final Effects.Cache exits = new Effects.Cache();
  private @Nullable Operation subject;

  /** Creates a rewriter with no insertion point. */
  public Rewriter() {
    this(new Listener() {});
  }

  /** Creates a rewriter that reports its changes. */
  public Rewriter(Listener listener) {
    super(/* guided= */ false);
    this.listener = listener;
  }

  /**
   * Moves the insertion point before an op, and gives new ops that op's location until another is
   * set.
   */
  public final void startAt(Operation op) {
    moveBefore(op);
    // Most patterns build nothing, so the op's location is read only when it is needed.
    setLocation(Location.unknown());
    subject = op;
  }

  @Override
  public Location location() {
    Location set = super.location();
    return set.equals(Location.unknown()) && subject != null ? subject.getLocation() : set;
  }

  @Override
  public <O extends Operation> O insert(O op) {
    listener.inserted(super.insert(op));
    return op;
  }

  /**
   * Returns whether a {@code return} or a {@code break} within an op {@linkplain YieldsToParent may
   * leave it early}. A pattern asks before it unwraps or merges the op, or relies on what its
   * regions yield.
   */
  public final boolean mayExitEarly(Operation op) {
    return exits.mayLeave(op);
  }

  /** Replaces each result of an op with a value, and erases the op. */
  public void replace(Operation op, List<? extends Value> replacements) {
    if (op.getResultCount() == 1 && replacements.size() == 1) {
      replaceAllUses(op.getResult(0), replacements.get(0));
    } else {
      replaceAllUses(op.getResults(), replacements);
    }
    erase(op);
  }

  /** Replaces the only result of an op with a value, and erases the op. */
  public final void replace(Operation op, Value replacement) {
    replace(op, List.of(replacement));
  }

  /**
   * Replaces the results of an op with those of another, which has been inserted, and erases the
   * op.
   */
  public final void replace(Operation op, Operation replacement) {
    replace(op, replacement.getResults());
  }

  /** Makes every use of a value a use of another. */
  public final void replaceAllUses(Value from, Value to) {
    // Uses leave the list as they are redirected, unless they stay with the same value.
    for (Use use = from.equals(to) ? null : from.getFirstUse(); use != null; ) {
      use.set(to);
      listener.modified(use.getOwner());
      use = from.getFirstUse();
    }
    listener.replaced(from);
  }

  /**
   * Replaces the uses of each value with the value at the same index. All are replaced at once, so
   * two values can be swapped.
   */
  public final void replaceAllUses(List<? extends Value> from, List<? extends Value> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException(
          "cannot replace " + from.size() + " values with " + to.size());
    }
    // Gathered first, since one of the values may be replaced with another.
    List<List<Use>> uses = new ArrayList<>(from.size());
    for (Value value : from) {
      uses.add(value.getUses());
    }
    for (int i = 0; i < from.size(); i++) {
      redirect(from.get(i), uses.get(i), to.get(i));
    }
  }

  private void redirect(Value from, List<Use> uses, Value to) {
    for (int i = 0; i < uses.size(); i++) {
      uses.get(i).set(to);
      listener.modified(uses.get(i).getOwner());
    }
    listener.replaced(from);
  }

  /** Erases an op whose results have no uses. */
  public void erase(Operation op) {
    announceErasure(op);
    op.erase();
  }

  /** Erases blocks that nothing outside them uses or branches to. */
  public final void eraseBlocks(Collection<Block> blocks) {
    for (Block block : blocks) {
      for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
        announceErasure(op);
      }
    }
    Block.eraseAll(blocks);
  }

  private void announceErasure(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      listener.erasing(op);
    }
  }

  /** Runs code that changes an op in place: its operands, properties, successors or regions. */
  public void modify(Operation op, Runnable change) {
    listener.modifying(op);
    change.run();
    listener.modified(op);
  }

  /** Moves an op to just before another. */
  public final void moveOpBefore(Operation op, Operation anchor) {
    op.moveBefore(anchor);
    listener.modified(op);
  }

  /** Moves an op to the end of a block. */
  public final void moveOpToEnd(Operation op, Block target) {
    op.moveToEnd(target);
    listener.modified(op);
  }

  /**
   * Moves all ops of a block to just before an op, with values for the block's arguments, and
   * erases the block.
   */
  public final void inlineBefore(Block source, Operation anchor, List<? extends Value> arguments) {
    replaceFirstArguments(source, arguments);
    for (Operation op : source) {
      moveOpBefore(op, anchor);
    }
    source.erase();
  }

  /**
   * Moves all ops of a block to the end of another, with values for the block's arguments, and
   * erases the block.
   */
  public final void inlineAtEnd(Block source, Block target, List<? extends Value> arguments) {
    replaceFirstArguments(source, arguments);
    for (Operation op : source) {
      moveOpToEnd(op, target);
    }
    source.erase();
  }

  /** Replaces as many arguments as there are values. The rest must have no uses. */
  private void replaceFirstArguments(Block block, List<? extends Value> values) {
    replaceAllUses(block.getArguments().subList(0, values.size()), values);
  }

  /** Hears of each change that a {@link Rewriter} makes. It must not change the IR itself. */
  public interface Listener {
    /** Called after an op, with all that it holds, has been inserted. */
    default void inserted(Operation op) {}

    /**
     * Called before an op is changed in place, while it still has its old operands and successors.
     */
    default void modifying(Operation op) {}

    /** Called after an op has been changed in place or moved. */
    default void modified(Operation op) {}

    /** Called after all uses of a value have been given another. */
    default void replaced(Value value) {}

    /** Called before an op is erased, and likewise for each op that it holds. */
    default void erasing(Operation op) {}
  }
}
