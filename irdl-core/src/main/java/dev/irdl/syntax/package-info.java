/** What a dialect uses to read and write the text of its types and attributes. */
@NullMarked
package dev.irdl.syntax;

import org.jspecify.annotations.NullMarked;
