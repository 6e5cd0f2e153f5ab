/** A dialect as the Java that will define it, whether it came from ODS or from IRDL. */
@NullMarked
package dev.irdl.importer.model;

import org.jspecify.annotations.NullMarked;
