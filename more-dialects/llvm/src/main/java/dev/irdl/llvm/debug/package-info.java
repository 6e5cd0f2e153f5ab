/** Debug information, which follows DWARF. It reaches ops as the metadata of fused locations. */
@NullMarked
package dev.irdl.llvm.debug;

import org.jspecify.annotations.NullMarked;
