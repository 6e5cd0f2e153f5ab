/** Writes the model as annotated Java. */
@NullMarked
package dev.irdl.importer.write;

import org.jspecify.annotations.NullMarked;
