/** How Java values are stored as attributes, and how formats write them. */
@NullMarked
package dev.irdl.storage;

import org.jspecify.annotations.NullMarked;
