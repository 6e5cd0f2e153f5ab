/** Errors with their locations, and the source text that they point into. */
@NullMarked
package dev.irdl.diagnostic;

import org.jspecify.annotations.NullMarked;
