/**
 * Stack for deeply nested text. For generated code and for dialects that are made at run time, not
 * for hand-written code.
 */
@NullMarked
package dev.irdl.spi.text;

import org.jspecify.annotations.NullMarked;
