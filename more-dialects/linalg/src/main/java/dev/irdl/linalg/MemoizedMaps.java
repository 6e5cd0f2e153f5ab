package dev.irdl.linalg;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.MapsStorage;
import java.util.List;
import java.util.Optional;

/**
 * The dialect's only attribute on ops. MLIR caches a named op's maps in it, and shows it in generic
 * form. Here it is shown likewise, but stored only if it contradicts the op. It then decides, as in
 * MLIR.
 */
final class MemoizedMaps implements Dialect.AttributeVerifier {
  static final String NAME = "linalg.memoized_indexing_maps";

  private static final MapsStorage STORAGE = new MapsStorage();

  /** Returns the maps that an op has in this attribute. */
  static Optional<List<AffineMap>> of(Operation op) {
    return op.getAttributes().get(NAME).filter(STORAGE.constraint()::matches).map(STORAGE::decode);
  }

  /** Returns whether an op has something else than maps under this name. */
  static boolean holdsOther(Operation op) {
    return op.getAttributes().get(NAME).isPresent() && of(op).isEmpty();
  }

  @Override
  public void verify(Operation op, String name, Attribute value, Verification check) {
    check.require(name.equals(NAME), "has the attribute '%s', which linalg does not define", name);
  }
}
