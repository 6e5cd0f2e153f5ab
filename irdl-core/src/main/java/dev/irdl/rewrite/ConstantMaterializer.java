package dev.irdl.rewrite;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.trait.ConstantLike;
import java.util.Optional;

/** Makes the ops for the constants that folds yield. A dialect lists one among its traits. */
public interface ConstantMaterializer extends Trait {
  /**
   * Returns a detached {@link ConstantLike} op whose result has this value and type, if there can
   * be one.
   */
  Optional<Operation> materialize(Attribute value, Type type);
}
