package dev.irdl.ir;

import java.util.Arrays;
import java.util.HashSet;

/**
 * Makes an op from its flat lists, and changes nothing if it refuses one. The lists are plain
 * arrays, since storing into an array of an interface, such as {@code Type}, is slow.
 */
final class Assembler {
  private Assembler() {}

  static Operation assemble(
      OpDefinition definition,
      Object[] operands,
      Object[] resultTypes,
      Object[] regions,
      Object[] successors) {
    if (regions.length > 0) {
      requireDetached(definition, regions);
    }

    for (Object operand : operands) {
      ((Value) operand).requireAlive();
    }
    Operation op = definition.instantiate();
    op.addResults(resultTypes);
    if (successors.length > 0) {
      op.createEdges(successors);
    }
    op.linkOperands(operands);
    if (regions.length > 0) {
      op.adoptRegions(regions);
    }
    return op;
  }

  private static void requireDetached(OpDefinition definition, Object[] regions) {
    for (int i = 0; i < regions.length; i++) {
      if (((Region) regions[i]).owner != null) {
        throw new IllegalStateException(
            "region #" + i + " of a new '" + definition + "' already belongs to an op");
      }
    }
    if (regions.length > 1 && hasRepeats(regions)) {
      throw new IllegalArgumentException(
          "a new '" + definition + "' was given the same region twice");
    }
  }

  private static boolean hasRepeats(Object[] regions) {
    return regions.length == 2
        ? regions[0].equals(regions[1])
        : new HashSet<>(Arrays.asList(regions)).size() < regions.length;
  }
}
