/**
 * MLIR's assembly format. A format is parsed and checked against a signature in one place, by the
 * processor at compile time and again when it is first used, and becomes a list of steps that both
 * read and write the text.
 *
 * <p>For generated code and for dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.format;

import org.jspecify.annotations.NullMarked;
