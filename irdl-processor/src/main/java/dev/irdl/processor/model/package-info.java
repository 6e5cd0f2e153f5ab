/** What the annotations of a dialect say, checked and ready to be written as Java. */
@NullMarked
package dev.irdl.processor.model;

import org.jspecify.annotations.NullMarked;
