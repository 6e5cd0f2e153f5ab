/** Writes definitions and their constraints as irdl ops, and notes what is lost. */
@NullMarked
package dev.irdl.irdl.internal.export;

import org.jspecify.annotations.NullMarked;
