/** Pieces of custom syntax that the ops of several dialects share. */
@NullMarked
package dev.irdl.builtin.syntax;

import org.jspecify.annotations.NullMarked;
