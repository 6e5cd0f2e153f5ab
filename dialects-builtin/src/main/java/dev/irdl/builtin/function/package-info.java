/** What the function ops of all dialects share: their syntax, their checks and their scope. */
@NullMarked
package dev.irdl.builtin.function;

import org.jspecify.annotations.NullMarked;
