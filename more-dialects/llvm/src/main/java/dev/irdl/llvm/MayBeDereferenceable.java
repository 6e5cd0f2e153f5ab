package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.attribute.DereferenceableAttr;
import dev.irdl.llvm.internal.DereferenceableRule;
import java.util.Optional;

/** An op that can promise that memory can be read at the pointer which it gives. */
@OpBase(traits = DereferenceableRule.class)
public interface MayBeDereferenceable extends OpInterface {
  /** That promise. */
  @Property
  Optional<DereferenceableAttr> dereferenceable();
}
