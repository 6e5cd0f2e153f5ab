/** Reads the hand-written {@code .irdl} language into a syntax tree. It resolves no names. */
@NullMarked
package dev.irdl.irdl.language;

import org.jspecify.annotations.NullMarked;
