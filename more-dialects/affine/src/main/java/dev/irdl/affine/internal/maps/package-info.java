/** Evaluating and simplifying maps together with their operands. */
@NullMarked
package dev.irdl.affine.internal.maps;

import org.jspecify.annotations.NullMarked;
