package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.attribute.Overflow;
import java.util.Set;

/** An op on integers that may be told that it does not overflow. */
public interface MayOverflow extends OpInterface {
  /** The kinds of overflow after which the result is poison. */
  @Property(isNative = true)
  Set<Overflow> overflowFlags();
}
