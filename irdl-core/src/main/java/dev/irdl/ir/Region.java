package dev.irdl.ir;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of blocks that an op holds. Control enters at the first. */
public final class Region implements Iterable<Block> {
  @Nullable Operation owner;
  private int index;
  private @Nullable Block first;
  @Nullable Block last;
  private int size;

  /**
   * Whether a block has been inserted or removed anywhere but at the end since they were numbered.
   */
  volatile boolean isMisnumbered;

  /** In an op's first region, what {@link Ancestors} knows about that op. */
  volatile Ancestors.@Nullable Level ownerLevel;

  /** Creates an empty region, to be given to a new op. */
  public Region() {}

  /** Creates a region that holds one detached block. */
  public Region(Block entry) {
    append(entry);
  }

  void attach(Operation op, int position) {
    owner = op;
    index = position;
  }

  /** Returns the op that holds this region, or null if it has not been given to one. */
  public @Nullable Operation getParentOp() {
    return owner;
  }

  /** Returns this region's place among its op's regions. */
  public int getIndex() {
    return index;
  }

  /** Returns whether this region has no blocks. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Returns the number of blocks. */
  public int getBlockCount() {
    return size;
  }

  /** Returns the first block, or null. */
  public @Nullable Block getFirst() {
    return first;
  }

  /**
   * Returns the first block.
   *
   * @throws IllegalStateException if there is none
   */
  public Block getEntry() {
    if (first == null) {
      throw new IllegalStateException("the region is empty, so it has no entry block");
    }
    return first;
  }

  /** Returns the blocks. */
  public List<Block> getBlocks() {
    List<Block> blocks = new ArrayList<>(size);
    for (Block block = first; block != null; block = block.next) {
      blocks.add(block);
    }
    return Collections.unmodifiableList(blocks);
  }

  /** Iterates over a snapshot of the blocks. */
  @Override
  public Iterator<Block> iterator() {
    return getBlocks().iterator();
  }

  /** Returns whether a block is in this region, at any depth. */
  public boolean contains(@Nullable Block block) {
    if (block == null || block.region == this) {
      return block != null;
    }
    Operation parent = block.getParentOp();
    return parent != null && first != null && Ancestors.beside(first, parent) != null;
  }

  /** Inserts a detached block at the end. */
  public Block append(Block block) {
    return insert(block, null);
  }

  /** Inserts a detached block before one of this region's. */
  public Block insertBefore(Block anchor, Block block) {
    return insert(block, requireOwn(anchor));
  }

  /** Inserts a detached block after one of this region's. */
  public Block insertAfter(Block anchor, Block block) {
    return insert(block, requireOwn(anchor).next);
  }

  /** Moves all blocks of another region to the end of this one. */
  public void takeBlocks(Region source) {
    if (source == this || (owner != null && source.contains(owner.getBlock()))) {
      throw new IllegalArgumentException("cannot move a region into itself");
    }
    for (Block block = source.first; block != null; block = source.first) {
      source.unlink(block);
      append(block);
    }
  }

  private Block requireOwn(Block anchor) {
    if (anchor.region != this) {
      throw new IllegalArgumentException("the anchor is not a block of this region");
    }
    return anchor;
  }

  private Block insert(Block block, @Nullable Block before) {
    block.requireAlive();
    if (block.region != null) {
      throw new IllegalStateException("the block is already in a region; detach it first");
    }
    if (owner != null && !block.isEmpty() && Ancestors.beside(block, owner) != null) {
      throw new IllegalArgumentException("cannot put a block inside itself");
    }
    if (owner != null) {
      owner.requireAlive();
    }
    Block after = before == null ? last : before.previous;
    block.region = this;
    block.previous = after;
    block.next = before;
    if (after == null) {
      first = block;
    } else {
      after.next = block;
    }
    if (before == null) {
      last = block;
    } else {
      before.previous = block;
    }
    block.index = size++;
    if (before != null) {
      isMisnumbered = true;
    }
    return block;
  }

  /** Threads that only read may race here, and then write the same numbers. */
  void number() {
    int count = 0;
    for (Block block = first; block != null; block = block.next) {
      block.index = count++;
    }
    isMisnumbered = false;
  }

  void unlink(Block block) {
    if (block.next != null) {
      isMisnumbered = true;
    }
    if (owner != null && !block.isEmpty() && !block.erased) {
      Ancestors.forget(owner);
    }
    if (block.previous == null) {
      first = block.next;
    } else {
      block.previous.next = block.next;
    }
    if (block.next == null) {
      last = block.previous;
    } else {
      block.next.previous = block.previous;
    }
    block.region = null;
    block.previous = null;
    block.next = null;
    size--;
  }

  /** Returns this region as MLIR text. */
  @Override
  public String toString() {
    return owner != null && owner.isErased()
        ? "erased region"
        : getBlocks().stream().map(Block::toString).collect(joining("", "{\n", "}"));
  }
}
