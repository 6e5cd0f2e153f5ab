package dev.irdl.llvm.metadata;

import dev.irdl.attribute.Attribute.Aliased;

/** A node of the tree of source types, by which type-based alias analysis tells accesses apart. */
public interface TbaaNode extends Aliased {}
