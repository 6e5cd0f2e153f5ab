/** Exact arithmetic on constants of any width and float format, for the folds of any dialect. */
@NullMarked
package dev.irdl.builtin.fold;

import org.jspecify.annotations.NullMarked;
