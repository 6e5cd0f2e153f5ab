/** Writes the classes of a dialect with JavaPoet. */
@NullMarked
package dev.irdl.irdl.javagen.internal;

import org.jspecify.annotations.NullMarked;
