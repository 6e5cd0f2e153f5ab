/** Checks that IR is valid, and answers which values are visible where. */
@NullMarked
package dev.irdl.verify;

import org.jspecify.annotations.NullMarked;
