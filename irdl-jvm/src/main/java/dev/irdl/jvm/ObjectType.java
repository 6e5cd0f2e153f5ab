package dev.irdl.jvm;

import dev.irdl.annotation.AttrDef;
import dev.irdl.builtin.MemRefElement;

/**
 * A reference to a Java object, or null, such as {@code !jvm.object<"java.lang.String">}.
 *
 * <p>The IR can only pass such a value around. The name serves to check the signatures of the
 * methods that it goes to, and gives no access to the class.
 */
@AttrDef(name = "object")
public abstract class ObjectType implements MemRefElement {
  /** The name of the class, as {@link Class#getTypeName} gives it. */
  public abstract String className();

  /** Returns the type that names a class. */
  public static ObjectType of(Class<?> type) {
    return Jvm.objectType(type.getTypeName());
  }
}
