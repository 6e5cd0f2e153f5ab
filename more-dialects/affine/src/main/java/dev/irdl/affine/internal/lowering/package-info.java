/** The conversion to arith, memref and scf. */
@NullMarked
package dev.irdl.affine.internal.lowering;

import org.jspecify.annotations.NullMarked;
