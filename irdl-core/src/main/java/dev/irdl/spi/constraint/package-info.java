/**
 * The combinators that {@code Constraint}'s factories return, and inference through them. For
 * generated code and for dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.constraint;

import org.jspecify.annotations.NullMarked;
