/** Turns definitions in either form into dialects, and resolves the names in them. */
@NullMarked
package dev.irdl.irdl.internal.load;

import org.jspecify.annotations.NullMarked;
