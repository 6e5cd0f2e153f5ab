package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Makes an annotation type a constraint variable. Within one op or attribute, its first use must
 * satisfy the constraints that it carries, and every other use must be equal to the first.
 *
 * <p>A subclass narrows an inherited variable by declaring one of the same name.
 */
@Documented
@Target(ElementType.ANNOTATION_TYPE)
public @interface Var {}
