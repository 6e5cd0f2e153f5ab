/** Finds the attributes that an op's syntax has not written. */
@NullMarked
package dev.irdl.internal.assembly;

import org.jspecify.annotations.NullMarked;
