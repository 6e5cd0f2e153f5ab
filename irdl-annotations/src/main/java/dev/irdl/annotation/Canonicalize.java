package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a method of an op that rewrites it into a simpler form. The method takes a {@code Rewriter}
 * and returns whether it changed anything. Methods are tried in order, inherited ones first.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Canonicalize {}
