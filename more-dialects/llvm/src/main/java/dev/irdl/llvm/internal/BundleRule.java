package dev.irdl.llvm.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.llvm.HasBundles;
import java.util.List;

/** Each operand bundle has a tag. */
public final class BundleRule implements Trait {
  @Override
  public void verify(Operation op, Verification check) {
    HasBundles holder = op.as(HasBundles.class).orElseThrow();
    int tags = holder.bundleTags().map(List::size).orElse(0);
    int bundles = holder.bundles().size();
    check.require(tags == bundles, "has %s operand bundles, but %s tags", bundles, tags);
  }
}
