/** The syntax, the checks and the hooks that the dialect's definitions share. */
@NullMarked
package dev.irdl.llvm.internal;

import org.jspecify.annotations.NullMarked;
