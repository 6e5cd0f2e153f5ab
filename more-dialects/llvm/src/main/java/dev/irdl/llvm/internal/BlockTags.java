package dev.irdl.llvm.internal;

import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.BlockTagOp;
import dev.irdl.llvm.FuncOp;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Remembers the tags in each function, so that a table of block addresses searches it only once.
 */
public final class BlockTags {
  private final Map<FuncOp, Set<Attribute>> known = new HashMap<>();

  /** Returns the tags in a function. */
  public Set<Attribute> of(FuncOp function) {
    return known.computeIfAbsent(function, BlockTags::search);
  }

  private static Set<Attribute> search(FuncOp function) {
    Set<Attribute> tags = new HashSet<>();
    function.walk(BlockTagOp.class, op -> tags.add(op.tag()));
    return tags;
  }
}
