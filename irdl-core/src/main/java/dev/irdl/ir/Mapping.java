package dev.irdl.ir;

import dev.irdl.attribute.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs values and blocks with their replacements, and clones IR through those pairs. */
public final class Mapping {
  private final Map<Value, Value> values = new HashMap<>();
  private final Map<Block, Block> blocks = new HashMap<>();

  /** Creates an empty mapping. */
  public Mapping() {}

  /** Replaces a value with another in what is cloned from now on. */
  public Mapping put(Value from, Value to) {
    to.requireAlive();
    values.put(from, to);
    return this;
  }

  /** Replaces each value with the one at the same index. */
  public Mapping putAll(List<? extends Value> from, List<? extends Value> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException("cannot map " + from.size() + " values to " + to.size());
    }
    for (int i = 0; i < from.size(); i++) {
      put(from.get(i), to.get(i));
    }
    return this;
  }

  /** Replaces a successor with another in what is cloned from now on. */
  public Mapping put(Block from, Block to) {
    to.requireAlive();
    blocks.put(from, to);
    return this;
  }

  /** Returns a value's replacement, or the value if it has none. */
  public Value get(Value value) {
    return values.getOrDefault(value, value);
  }

  /** Returns a block's replacement, or the block if it has none. */
  public Block get(Block block) {
    return blocks.getOrDefault(block, block);
  }

  /**
   * Returns a detached deep copy of an op, and maps all that the op defines to its copy. Like
   * {@link Operation#clone}, it adds uses to outside values, or to their replacements.
   */
  @SuppressWarnings("unchecked") // The definition makes instances of one class.
  public <O extends Operation> O clone(O op) {
    List<Operation> pairs = new ArrayList<>();
    Operation copy = copyStructure(op, pairs);
    try {
      connect(pairs);
    } catch (IllegalStateException erasedReplacement) {
      copy.erase();
      throw erasedReplacement;
    }
    return (O) copy;
  }

  /** Returns a deep copy of a region, and maps all that it defines to its copy. */
  public Region clone(Region region) {
    Region copy = copyBlocks(region);
    List<Operation> pairs = new ArrayList<>();
    for (Block block : region) {
      for (Operation op : block) {
        get(block).append(copyStructure(op, pairs));
      }
    }
    try {
      connect(pairs);
    } catch (IllegalStateException erasedReplacement) {
      Block.eraseAll(copy.getBlocks());
      throw erasedReplacement;
    }
    return copy;
  }

  /** Copies ops with no operands yet, since an operand may be defined later in the walk. */
  private Operation copyStructure(Operation root, List<Operation> pairs) {
    root.requireAlive();
    int first = pairs.size();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      Operation copy = op.copyBare();
      copy.setLocationFrom(op);
      if (!op.getExternalResources().isEmpty()) {
        copy.setExternalResources(op.getExternalResources());
      }

      for (int i = 0; i < op.getResultCount(); i++) {
        pair(op.getResult(i), copy.getResult(i));
      }
      // Inserted before it gets its regions, so that no check for cycles climbs the ancestors.
      if (op != root) {
        get(op.requireBlock()).append(copy);
      }
      if (op.getRegionCount() > 0) {
        copy.adoptRegions(op.getRegions().stream().map(this::copyBlocks).toArray());
      }
      pairs.add(op);
      pairs.add(copy);
    }
    return pairs.get(first + 1);
  }

  private Region copyBlocks(Region region) {
    Region copy = new Region();
    for (Block block : region) {
      Block blockCopy = copy.append(new Block());
      blocks.put(block, blockCopy);
      for (int i = 0; i < block.getArgumentCount(); i++) {
        BlockArgument argument = block.getArgument(i);
        BlockArgument argumentCopy = blockCopy.addArgument(argument.getType(), Location.unknown());
        argumentCopy.setLocationFrom(argument);
        pair(argument, argumentCopy);
      }
    }
    return copy;
  }

  private void pair(Value original, Value copy) {
    copy.setName(original.getName().orElse(null));
    values.put(original, copy);
  }

  private void connect(List<Operation> pairs) {
    List<Value> operands = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i += 2) {
      Operation op = pairs.get(i);
      Operation copy = pairs.get(i + 1);
      operands.clear();
      for (int j = 0; j < op.getOperandCount(); j++) {
        operands.add(get(op.getOperand(j)));
      }
      copy.replaceOperands(operands);
      if (op.getSuccessorCount() > 0) {
        copy.createEdges(op.getSuccessors().stream().map(this::get).toArray());
      }
    }
  }
}
