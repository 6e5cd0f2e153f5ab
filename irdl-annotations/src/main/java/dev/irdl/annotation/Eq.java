package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Makes an annotation type a constraint that accepts only the value of its constant {@code VALUE}:
 * an attribute, or a number, string or enum case. On an attribute class, it says that {@code VALUE}
 * is the only instance.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Eq {}
