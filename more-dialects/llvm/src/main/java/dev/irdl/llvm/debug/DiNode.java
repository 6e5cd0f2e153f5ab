package dev.irdl.llvm.debug;

import dev.irdl.attribute.Attribute;

/** An entry of debug information, which describes something in the source. */
public interface DiNode extends Attribute {}
