/** Moves invariant ops out of loops. */
@NullMarked
package dev.irdl.passes.internal.loop;

import org.jspecify.annotations.NullMarked;
