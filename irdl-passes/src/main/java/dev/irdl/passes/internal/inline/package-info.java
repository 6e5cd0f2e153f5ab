/** Which calls can be inlined, in what order, and how. */
@NullMarked
package dev.irdl.passes.internal.inline;

import org.jspecify.annotations.NullMarked;
