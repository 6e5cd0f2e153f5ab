package dev.irdl.ir;

import dev.irdl.attribute.Location;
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
      for (Operation op : block) {
        mapping.get(block).append(copyTree(op));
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
        target = mapping.get(source);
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
    if (!linkCopiedOperands(op, copy) || op.extras.edges.length > 0) {
      unconnected.add(op);
      unconnected.add(copy);
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      pair(op.getResult(i), copy.getResult(i));
    }
    if (!op.extras.externalResources.isEmpty()) {
      copy.setExternalResources(op.extras.externalResources);
    }
    if (op.extras.regions.length > 0) {
      Region[] regions = new Region[op.extras.regions.length];
      for (int i = 0; i < regions.length; i++) {
        regions[i] = copyBlocks(op.extras.regions[i]);
      }
      copy.adoptRegions(regions);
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

  private Region copyBlocks(Region region) {
    Region copy = new Region();
    for (Block block = region.getFirst(); block != null; block = block.next) {
      Block blockCopy = copy.append(new Block());
      mapping.put(block, blockCopy);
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
      if (op.extras.edges.length > 0) {
        Block[] successors = new Block[op.extras.edges.length];
        for (int j = 0; j < successors.length; j++) {
          successors[j] = mapping.get(op.getSuccessor(j));
        }
        copy.createEdges(successors);
      }
    }
  }
}
