/**
 * Cuts a routine that is too large for HotSpot to compile into parts.
 *
 * <p>A part is a run of statements, cut wherever fewest loops are open. It takes the number of the
 * place at which to start, and returns that of the place in another part at which to go on. A loop
 * calls one part after another. What the parts share is in arrays that each call of the routine
 * allocates.
 */
@NullMarked
package dev.irdl.jvm.internal.split;

import org.jspecify.annotations.NullMarked;
