package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;
import java.lang.annotation.Documented;
import java.util.List;

/**
 * Accepts a type or an attribute whose class lists an interface in {@link Interfaces}. It also
 * accepts an unregistered one, of which nothing is known.
 */
@Documented
@Check(HasInterface.Matcher.class)
public @interface HasInterface {
  /** The interface's name. */
  String value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param name the interface's name
   */
  record Matcher(String name) implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      Interfaces listed = attribute.getClass().getAnnotation(Interfaces.class);
      return listed != null
          ? List.of(listed.value()).contains(name)
          : attribute instanceof OpaqueType || attribute instanceof OpaqueAttr;
    }

    @Override
    public String describe() {
      return "a " + name;
    }
  }
}
