/** Arranges passes in nested pipelines, reads those from text, and runs them. */
@NullMarked
package dev.irdl.passes.pipeline;

import org.jspecify.annotations.NullMarked;
