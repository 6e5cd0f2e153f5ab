/**
 * Imports a dialect that is defined in TableGen's ODS as annotated Java. Start at {@link
 * dev.irdl.importer.OdsImporter}.
 */
@NullMarked
package dev.irdl.importer;

import org.jspecify.annotations.NullMarked;
