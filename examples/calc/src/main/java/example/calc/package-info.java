/** A compiler from a small language of complex numbers to MLIR's arith, scf and func dialects. */
@NullMarked
package example.calc;

import org.jspecify.annotations.NullMarked;
