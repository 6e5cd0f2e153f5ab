package dev.irdl.ir;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list of ops that run in order, with arguments in place of phi nodes. */
public final class Block implements Iterable<Operation> {
  private static final BlockArgument[] NO_ARGUMENTS = {};

  private BlockArgument[] arguments = NO_ARGUMENTS;
  private int argumentCount;
  @Nullable Operation first;
  private @Nullable Operation last;
  boolean erased;

  /** Whether an {@link Eraser} is about to erase this block. */
  boolean doomed;

  @Nullable Region region;

  /** The place in the region, unless {@link Region#isMisnumbered}. */
  int index;

  @Nullable Block previous;
  @Nullable Block next;
  @Nullable Edge firstEdge;

  /** Creates a detached block with no arguments. */
  public Block() {}

  /** Creates a detached block with arguments of these types. */
  public Block(List<? extends Type> argumentTypes) {
    for (Type type : argumentTypes) {
      addArgument(type, Location.unknown());
    }
  }

  /** Returns whether this block has been erased, alone or with what held it. */
  public boolean isErased() {
    return erased;
  }

  void requireAlive() {
    if (erased) {
      throw new IllegalStateException("the block has been erased");
    }
  }

  /** Returns the region that holds this block, or null if it is detached. */
  public @Nullable Region getRegion() {
    return region;
  }

  /** Returns the op that holds this block, or null. */
  public @Nullable Operation getParentOp() {
    return region == null ? null : region.owner;
  }

  /** Returns the block after this one in its region, or null. */
  public @Nullable Block getNext() {
    return next;
  }

  /** Returns whether this is the first block of a region. */
  public boolean isEntry() {
    return region != null && previous == null;
  }

  int index() {
    if (region != null && region.isMisnumbered) {
      region.number();
    }
    return index;
  }

  /** Returns the number of arguments. */
  public int getArgumentCount() {
    return argumentCount;
  }

  /** Returns an argument. */
  public BlockArgument getArgument(int index) {
    return arguments[Objects.checkIndex(index, argumentCount)];
  }

  /** Returns the arguments. */
  public List<Value> getArguments() {
    return List.of(Arrays.copyOf(arguments, argumentCount));
  }

  /** Returns the types of the arguments. */
  public List<Type> getArgumentTypes() {
    return Value.typesOf(getArguments());
  }

  /** Returns whether the arguments have just these types. */
  public boolean hasArgumentTypes(List<? extends Type> types) {
    boolean same = types.size() == argumentCount;
    for (int i = 0; same && i < argumentCount; i++) {
      same = arguments[i].type.equals(types.get(i));
    }
    return same;
  }

  /** Adds an argument at the end. Branches to this block are not changed. */
  public BlockArgument addArgument(Type type, Location location) {
    requireAlive();
    BlockArgument argument = new BlockArgument(this, argumentCount, type, location);
    if (argumentCount == arguments.length) {
      arguments = Arrays.copyOf(arguments, 2 * argumentCount + 4);
    }
    arguments[argumentCount++] = argument;
    return argument;
  }

  /** Adds an argument at an index. Branches to this block are not changed. */
  public BlockArgument insertArgument(int index, Type type, Location location) {
    Objects.checkIndex(index, argumentCount + 1);
    BlockArgument argument = addArgument(type, location);
    System.arraycopy(arguments, index, arguments, index + 1, argumentCount - 1 - index);
    arguments[index] = argument;
    renumberArguments(index);
    return argument;
  }

  /** Removes an argument that has no uses. Branches to this block are not changed. */
  public void eraseArgument(int index) {
    requireAlive();
    BlockArgument argument = getArgument(index);
    if (argument.hasUses()) {
      throw new IllegalStateException("cannot erase " + argument + ", which is still used");
    }
    System.arraycopy(arguments, index + 1, arguments, index, --argumentCount - index);
    Arrays.fill(arguments, argumentCount, argumentCount + 1, null);
    argument.index = BlockArgument.ERASED;
    renumberArguments(index);
  }

  /**
   * Removes the arguments that pass a test, in one step. Branches to this block are not changed.
   *
   * @throws IllegalStateException if one of them is still used
   */
  public void eraseArgumentsIf(Predicate<? super BlockArgument> test) {
    requireAlive();
    List<BlockArgument> doomed = Arrays.stream(arguments, 0, argumentCount).filter(test).toList();
    for (BlockArgument argument : doomed) {
      if (argument.hasUses()) {
        throw new IllegalStateException("cannot erase " + argument + ", which is still used");
      }
    }
    doomed.forEach(argument -> argument.index = BlockArgument.ERASED);
    arguments =
        Arrays.stream(arguments, 0, argumentCount)
            .filter(argument -> !argument.isErased())
            .toArray(BlockArgument[]::new);
    argumentCount = arguments.length;
    renumberArguments(0);
  }

  private void renumberArguments(int from) {
    for (int i = from; i < argumentCount; i++) {
      arguments[i].index = i;
    }
  }

  /** Returns whether this block holds no ops. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Returns the first op, or null. */
  public @Nullable Operation getFirst() {
    return first;
  }

  /** Returns the last op, or null. */
  public @Nullable Operation getLast() {
    return last;
  }

  /**
   * Returns the last op, which in valid IR ends the block.
   *
   * @throws IllegalStateException if the block is empty
   */
  public Operation getTerminator() {
    if (last == null) {
      throw new IllegalStateException("the block is empty, so it has no terminator");
    }
    return last;
  }

  /** Returns the ops. */
  public List<Operation> getOperations() {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = first; op != null; op = op.next) {
      ops.add(op);
    }
    return Collections.unmodifiableList(ops);
  }

  /** Iterates over a snapshot of the ops. */
  @Override
  public Iterator<Operation> iterator() {
    return getOperations().iterator();
  }

  /** Returns whether any op branches to this block. */
  public boolean hasPredecessors() {
    return firstEdge != null;
  }

  /** Returns the edges that lead to this block, the latest first. */
  public List<Edge> getIncomingEdges() {
    List<Edge> edges = new ArrayList<>();
    for (Edge edge = firstEdge; edge != null; edge = edge.next) {
      edges.add(edge);
    }
    return Collections.unmodifiableList(edges);
  }

  /** Returns the edge that leads to this block if there is exactly one, or else null. */
  public @Nullable Edge getOnlyIncomingEdge() {
    return firstEdge != null && firstEdge.next == null ? firstEdge : null;
  }

  /** Returns the block at the start of each edge that leads here, so one block may appear twice. */
  public List<Block> getPredecessors() {
    List<Block> blocks = new ArrayList<>(2);
    for (Edge edge = firstEdge; edge != null; edge = edge.next) {
      Block source = edge.getOwner().block;
      if (source != null) {
        blocks.add(source);
      }
    }
    return Collections.unmodifiableList(blocks);
  }

  /** Returns the successors of the last op. */
  public List<Block> getSuccessors() {
    return last == null ? List.of() : last.getSuccessors();
  }

  /** Inserts a detached op at the end. */
  public <O extends Operation> O append(O op) {
    if (op.getBlock() == null && !op.hasRegions && !erased) {
      link(op, null);
    } else {
      insert(op, null);
    }
    return op;
  }

  /** Inserts a detached op at the start. */
  public <O extends Operation> O prepend(O op) {
    insert(op, first);
    return op;
  }

  /** Moves an op of this block and all after it into a new block, which follows this one. */
  public Block splitBefore(Operation op) {
    if (op.getBlock() != this || region == null) {
      throw new IllegalArgumentException(
          "'" + op.getName() + "' must be in this block, and the block in a region");
    }
    Block tail = region.insertAfter(this, new Block());
    for (Operation moving = op; moving != null; ) {
      Operation following = moving.next;
      cut(moving);
      tail.link(moving, null);
      moving = following;
    }
    return tail;
  }

  /** Takes this block out of its region. */
  public void detach() {
    if (region == null) {
      throw new IllegalStateException("the block is not in a region");
    }
    region.unlink(this);
  }

  /**
   * Destroys this block and all that it holds.
   *
   * @throws IllegalStateException if an op outside it still branches to it or uses one of its
   *     values
   */
  public void erase() {
    Eraser.erase(List.of(this));
  }

  /** Destroys blocks that may use each other, as {@link #erase} does. */
  public static void eraseAll(Collection<Block> blocks) {
    Eraser.erase(blocks);
  }

  void insert(Operation op, @Nullable Operation before) {
    if (op.getBlock() != null) {
      throw new IllegalStateException(
          "'" + op.getName() + "' is already in a block; move it instead");
    }
    move(op, before);
  }

  void move(Operation op, @Nullable Operation before) {
    requireAlive();
    if (op.getRegionCount() > 0 && (op.block == null || op.getParentOp() != getParentOp())) {
      requireOutside(op);
      Ancestors.forget(op);
    }
    if (op != before) {
      if (op.block != null) {
        op.block.cut(op);
      }
      link(op, before);
    }
  }

  private void requireOutside(Operation op) {
    Operation parent = getParentOp();
    if (parent != null && op.contains(parent)) {
      throw new IllegalArgumentException("cannot put '" + op.getName() + "' inside itself");
    }
  }

  private void link(Operation op, @Nullable Operation before) {
    Operation after = before == null ? last : before.previous;
    op.block = this;
    op.previous = after;
    op.next = before;
    if (after == null) {
      first = op;
    } else {
      after.next = op;
    }
    if (before == null) {
      last = op;
    } else {
      before.previous = op;
    }
    Ranks.assign(op);
  }

  void unlink(Operation op) {
    if (op.hasRegions && !op.isErased()) {
      Ancestors.forget(op);
    }
    cut(op);
  }

  /** Takes an op out of the list, and leaves {@link Ancestors} to the caller. */
  private void cut(Operation op) {
    if (op.previous == null) {
      first = op.next;
    } else {
      op.previous.next = op.next;
    }
    if (op.next == null) {
      last = op.previous;
    } else {
      op.next.previous = op.previous;
    }
    op.block = null;
    op.previous = null;
    op.next = null;
  }

  /** Returns this block as MLIR text. */
  @Override
  public String toString() {
    return erased ? "erased block" : dev.irdl.text.IrPrinter.standard().print(this);
  }
}
