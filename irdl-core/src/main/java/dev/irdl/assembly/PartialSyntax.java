package dev.irdl.assembly;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.OpInterface;

/** An op whose custom syntax does not tell apart all the states that a valid op may be in. */
public interface PartialSyntax extends OpInterface {
  /**
   * Returns whether the custom syntax keeps all of this op's meaning. If not, the op is written in
   * generic form.
   */
  default boolean fitsSyntax() {
    return true;
  }

  /**
   * Changes this op to the one of the same meaning that its custom syntax reads back as. A check of
   * the round trip calls this on a copy, to learn what it must get.
   */
  default void respell() {}

  /**
   * Returns attributes that follow from the op's members, and that only its generic form shows. The
   * op need not be valid. When that form is read, such an attribute is stored only if it differs,
   * and it is then shown instead.
   */
  default DictionaryAttr derivedAttributes() {
    return DictionaryAttr.EMPTY;
  }
}
