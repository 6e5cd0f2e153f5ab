/**
 * The terminators that a definition leaves implicit. For generated code and for dialects that are
 * made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.ir;

import org.jspecify.annotations.NullMarked;
