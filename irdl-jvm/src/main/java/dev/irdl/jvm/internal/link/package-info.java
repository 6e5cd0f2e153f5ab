/** Joins a program to the host's Java: bindings, class loading, interfaces and jars. */
@NullMarked
package dev.irdl.jvm.internal.link;

import org.jspecify.annotations.NullMarked;
