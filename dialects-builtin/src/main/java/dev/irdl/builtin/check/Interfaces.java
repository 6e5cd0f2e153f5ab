package dev.irdl.builtin.check;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the interfaces that a type or an attribute has in C++, for {@link HasInterface}. Being
 * names, they tie no dialect's classes to another's.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Interfaces {
  /**
   * Each name with its namespaces but for {@code mlir}, as in {@code
   * ptr::MemorySpaceAttrInterface}.
   */
  String[] value();
}
