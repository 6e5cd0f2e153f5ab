/** Reads the hand-written {@code .irdl} language into a syntax tree. It resolves no names. */
@NullMarked
package dev.irdl.irdl.internal.language;

import org.jspecify.annotations.NullMarked;
