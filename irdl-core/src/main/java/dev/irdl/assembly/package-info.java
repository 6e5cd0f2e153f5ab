/** What a dialect uses to read and write the custom syntax of its ops. */
@NullMarked
package dev.irdl.assembly;

import org.jspecify.annotations.NullMarked;
