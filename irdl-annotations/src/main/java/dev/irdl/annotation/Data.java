package dev.irdl.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a parameter that wraps a Java value of any immutable class with {@code equals} and {@code
 * hashCode}. Its text comes from {@link Parse} and {@link Print} methods.
 */
@Documented
@Target(ElementType.METHOD)
public @interface Data {}
