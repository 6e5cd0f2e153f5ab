/** Writes Java and Markdown from the model. */
@NullMarked
package dev.irdl.processor.write;

import org.jspecify.annotations.NullMarked;
