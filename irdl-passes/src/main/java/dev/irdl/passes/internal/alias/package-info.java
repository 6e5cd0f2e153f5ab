/** Where buffers come from, and which writes a read can see. */
@NullMarked
package dev.irdl.passes.internal.alias;

import org.jspecify.annotations.NullMarked;
