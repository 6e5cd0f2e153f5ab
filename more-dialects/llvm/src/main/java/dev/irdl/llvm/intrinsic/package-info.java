/**
 * The intrinsics that compilers of C and C++ emit. Any other passes in generic form, as an
 * unregistered op.
 */
@NullMarked
package dev.irdl.llvm.intrinsic;

import org.jspecify.annotations.NullMarked;
