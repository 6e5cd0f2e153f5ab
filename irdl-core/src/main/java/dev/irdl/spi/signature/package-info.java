/**
 * The members of an op or attribute, and what can be inferred from them. The same model serves the
 * annotation processor, generated code and dialects that are defined at run time.
 *
 * <p>For generated code and for dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.signature;

import org.jspecify.annotations.NullMarked;
