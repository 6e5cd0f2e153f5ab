/**
 * What the drivers share with generated code and with the builtin dialect. For generated code and
 * for dialects that are made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.rewrite;

import org.jspecify.annotations.NullMarked;
