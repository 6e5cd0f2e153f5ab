/**
 * Floating-point numbers in every format of MLIR: their bits, their arithmetic and their text.
 *
 * <p>A {@link dev.irdl.number.FloatValue} is a bit pattern in a {@link
 * dev.irdl.number.FloatFormat}.
 */
@NullMarked
package dev.irdl.number;

import org.jspecify.annotations.NullMarked;
