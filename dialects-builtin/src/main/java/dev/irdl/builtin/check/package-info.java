/** Constraints and traits on widths and shapes that many dialects share, as they do in ODS. */
@NullMarked
package dev.irdl.builtin.check;

import org.jspecify.annotations.NullMarked;
