/**
 * The stock ways to store Java values as attributes. For generated code and for dialects that are
 * made at run time, not for hand-written code.
 */
@NullMarked
package dev.irdl.spi.storage;

import org.jspecify.annotations.NullMarked;
