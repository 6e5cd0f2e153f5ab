package dev.irdl.linalg;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;

/**
 * The dialect's only attribute on ops. MLIR caches a named op's maps in it, and shows it in generic
 * form. Here it is shown likewise but never believed, as it may be out of date.
 */
final class MemoizedMaps implements Dialect.AttributeVerifier {
  static final String NAME = "linalg.memoized_indexing_maps";

  @Override
  public void verify(Operation op, String name, Attribute value, Verification check) {
    check.require(name.equals(NAME), "has the attribute '%s', which linalg does not define", name);
  }
}
