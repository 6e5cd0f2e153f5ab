package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A predicate on a whole op, or on one of its regions.
 *
 * @param predicate the check
 * @param region the name of the region, or null for the op
 */
public record OpPredicate(PredicateCheck predicate, @Nullable String region) implements Trait {
  @Override
  public void verify(Operation op, Verification check) {
    if (!predicate.holdsFor(region == null ? op : op.getRegions(region).get(0))) {
      throw check.error(
          "%sfails %s", region == null ? "" : "region '" + region + "' ", predicate.title());
    }
  }
}
