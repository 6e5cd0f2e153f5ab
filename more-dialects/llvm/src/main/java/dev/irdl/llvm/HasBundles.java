package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.BundleRule;
import dev.irdl.llvm.type.LlvmType;
import java.util.List;
import java.util.Optional;

/** An op that carries tagged groups of operands which are no arguments. */
@OpBase(traits = BundleRule.class)
public interface HasBundles extends OpInterface {
  /** The operands of each group. */
  @Operand(segments = "op_bundle_sizes")
  @LlvmType
  List<List<Value>> bundles();

  /** The tag of each group. */
  @Property(name = "op_bundle_tags")
  Optional<List<String>> bundleTags();
}
