/** Reads annotated classes into the model, and reports each mistake on the element that has it. */
@NullMarked
package dev.irdl.processor.read;

import org.jspecify.annotations.NullMarked;
