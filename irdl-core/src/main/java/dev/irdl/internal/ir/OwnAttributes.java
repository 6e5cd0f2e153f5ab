package dev.irdl.internal.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import java.util.function.Predicate;

/**
 * The types and attributes that an op brings into the IR. Those of its operands come from others.
 */
public final class OwnAttributes {
  private OwnAttributes() {}

  /**
   * Tests an op's attributes and properties and the types of its results and its blocks' arguments,
   * all of them, and returns whether any passed.
   */
  public static boolean anyMatch(Operation op, Predicate<Attribute> test) {
    DictionaryAttr attributes = op.getAttributes();
    boolean found = !attributes.isEmpty() && test.test(attributes);
    for (Attribute property : IrAccess.get().properties(op)) {
      found |= property != null && test.test(property);
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      found |= test.test(op.getResult(i).getType());
    }
    return anyArgumentMatches(op, test) || found;
  }

  /** Does as {@link #anyMatch} does, but only for the types of the blocks' arguments. */
  public static boolean anyArgumentMatches(Operation op, Predicate<Attribute> test) {
    boolean found = false;
    for (int i = 0, count = op.getRegionCount(); i < count; i++) {
      for (Block block = op.getRegion(i).getFirst(); block != null; block = block.getNext()) {
        for (int j = 0; j < block.getArgumentCount(); j++) {
          found |= test.test(block.getArgument(j).getType());
        }
      }
    }
    return found;
  }
}
