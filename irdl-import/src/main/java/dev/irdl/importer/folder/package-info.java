/** The sources on disk: which an import wrote, which a person did, and replacing the former. */
@NullMarked
package dev.irdl.importer.folder;

import org.jspecify.annotations.NullMarked;
