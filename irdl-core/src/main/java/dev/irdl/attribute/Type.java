package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import java.util.function.Function;

/** The type of a value. Every type is also an attribute. */
public interface Type extends Attribute {
  @Override
  default <A> Type replace(Class<A> kind, Function<? super A, ? extends Attribute> replacement) {
    return Parts.narrow(Attribute.super.replace(kind, replacement), Type.class);
  }
}
