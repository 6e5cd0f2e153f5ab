package dev.irdl.ir;

import dev.irdl.attribute.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one deep copy, in one walk, and adds all that it copies to a {@link Mapping}. */
final class Cloner {
  private final Mapping mapping;

  /** How many values were mapped before. One of those may yet be copied again. */
  private final int older;

  /** Ops, each followed by its copy, that use something outside the copy or later in it. */
  private final List<Operation> unconnected = new ArrayList<>();

  /** The regions whose ops are being copied or are yet to be, with the next on top. */
  private final ArrayDeque<Copies> open = new ArrayDeque<>();

  /** The copies of a region's blocks, by index. */
  private static final class Copies {
    final Region source;
    final Block[] blocks;

    Copies(Region source) {
      this.source = source;
      this.blocks = new Block[source.getBlockCount()];
    }
  }

  Cloner(Mapping mapping) {
    this.mapping = mapping;
    this.older = mapping.values.size();
  }

  Operation clone(Operation root) {
    Operation copy = copyTree(root);
    try {
      connectRest();
    } catch (IllegalStateException erasedReplacement) {
      copy.erase();
      throw erasedReplacement;
    }
    return copy;
  }

  Region clone(Region region) {
    Region copy = copyBlocks(region);
    for (Block block : region) {
      Block target = mapping.get(block);
      for (Operation op : block) {
        target.append(copyTree(op));
      }
    }
    try {
      connectRest();
    } catch (IllegalStateException erasedReplacement) {
      Block.eraseAll(copy.getBlocks());
      throw erasedReplacement;
    }
    return copy;
  }

  private Operation copyTree(Operation root) {
    root.requireAlive();
    Operation top = copy(root, null);
    Block source = null;
    Block target = null;
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op.block != source) {
        source = op.requireBlock();
        while (open.getFirst().source != source.region) {
          open.pop();
        }
        target = open.getFirst().blocks[source.index()];
      }
      copy(op, target);
    }
    return top;
  }

  private Operation copy(Operation op, @Nullable Block target) {
    Operation copy = op.copyBare();
    copy.setLocationFrom(op);
    // Inserted before it gets its regions, so that no check for cycles climbs the ancestors.
    if (target != null) {
      target.append(copy);
    }
    boolean hasOperands = linkCopiedOperands(op, copy);
    boolean hasEdges = op.extras.edges.length == 0 || (target != null && linkNearEdges(op, copy));
    if (!hasOperands || !hasEdges) {
      unconnected.add(op);
      unconnected.add(copy);
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      pair(op.getResult(i), copy.getResult(i));
    }
    if (!op.extras.externalResources.isEmpty()) {
      copy.setExternalResources(op.extras.externalResources);
    }
    if (op.hasRegions) {
      Region[] regions = new Region[op.extras.regions.length];
      for (int i = regions.length - 1; i >= 0; i--) {
        regions[i] = copyBlocks(op.extras.regions[i]);
      }
      copy.adoptRegions(regions);
    }
    // An operand that is linked at once is a copy too, and so has the same type.
    if (hasOperands && hasEdges) {
      copy.markLike(op);
    }
    return copy;
  }

  /** Links operands for as long as their copies exist, and returns whether all do. */
  private boolean linkCopiedOperands(Operation op, Operation copy) {
    copy.reserveOperands(op.operandCount);
    for (int i = 0; i < op.operandCount; i++) {
      Value operand = mapping.values.getAfter(older, op.getOperand(i));
      if (operand == null) {
        return false;
      }
      copy.linkOperand(operand);
    }
    return true;
  }

  /** Links successors if all lie in the op's own region, as they do in valid IR. */
  private boolean linkNearEdges(Operation op, Operation copy) {
    Copies near = open.getFirst();
    Object[] successors = new Object[op.extras.edges.length];
    for (int i = 0; i < successors.length; i++) {
      Block successor = op.getSuccessor(i);
      if (successor.region != near.source) {
        return false;
      }
      successors[i] = near.blocks[successor.index()];
    }
    copy.createEdges(successors);
    return true;
  }

  private Region copyBlocks(Region region) {
    Region copy = new Region();
    Copies copies = new Copies(region);
    open.push(copies);
    for (Block block = region.getFirst(); block != null; block = block.next) {
      Block blockCopy = copy.append(new Block());
      mapping.put(block, blockCopy);
      copies.blocks[block.index()] = blockCopy;
      for (int i = 0; i < block.getArgumentCount(); i++) {
        BlockArgument argument = block.getArgument(i);
        BlockArgument argumentCopy = blockCopy.addArgument(argument.type, Location.unknown());
        argumentCopy.setLocationFrom(argument);
        pair(argument, argumentCopy);
      }
    }
    return copy;
  }

  private void pair(Value original, Value copy) {
    copy.name = original.name;
    mapping.values.put(original, copy);
  }

  private void connectRest() {
    for (int i = 0; i < unconnected.size(); i += 2) {
      Operation op = unconnected.get(i);
      Operation copy = unconnected.get(i + 1);
      while (copy.operandCount < op.operandCount) {
        Value operand = mapping.get(op.getOperand(copy.operandCount));
        operand.requireAlive();
        copy.linkOperand(operand);
      }
      if (copy.extras.edges.length < op.extras.edges.length) {
        Block[] successors = new Block[op.extras.edges.length];
        for (int j = 0; j < successors.length; j++) {
          successors[j] = mapping.get(op.getSuccessor(j));
        }
        copy.createEdges(successors);
      }
    }
  }
}
