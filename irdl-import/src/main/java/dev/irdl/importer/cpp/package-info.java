/** The C++ expressions in ODS, and the table of what they mean in Java. */
@NullMarked
package dev.irdl.importer.cpp;

import org.jspecify.annotations.NullMarked;
