/** Reads what {@code llvm-tblgen --dump-json} writes. */
@NullMarked
package dev.irdl.importer.dump;

import org.jspecify.annotations.NullMarked;
