/**
 * The syntax of an op, as its definition holds it. For generated code and for dialects that are
 * made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.assembly;

import org.jspecify.annotations.NullMarked;
