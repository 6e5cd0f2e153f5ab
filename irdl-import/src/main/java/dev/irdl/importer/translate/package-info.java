/** Turns the records of a dump into the model, and notes what cannot be carried over. */
@NullMarked
package dev.irdl.importer.translate;

import org.jspecify.annotations.NullMarked;
