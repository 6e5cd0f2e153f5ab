/** Checks that a module can run, and turns its functions into routines. */
@NullMarked
package dev.irdl.jvm.internal.emit;

import org.jspecify.annotations.NullMarked;
