/** What reading and writing MLIR's text share: its characters, its tokens and its nesting. */
@NullMarked
package dev.irdl.internal.text;

import org.jspecify.annotations.NullMarked;
