/** The passes that work on any dialect, through its traits and interfaces alone. */
@NullMarked
package dev.irdl.passes;

import org.jspecify.annotations.NullMarked;
