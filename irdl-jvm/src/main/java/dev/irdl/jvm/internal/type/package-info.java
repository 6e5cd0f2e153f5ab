/** How the values of each IR type are held on the JVM, and what can be computed with them. */
@NullMarked
package dev.irdl.jvm.internal.type;

import org.jspecify.annotations.NullMarked;
