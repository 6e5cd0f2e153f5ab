/** Finds providers, and keeps recursive types in one form. */
@NullMarked
package dev.irdl.internal.dialect;

import org.jspecify.annotations.NullMarked;
