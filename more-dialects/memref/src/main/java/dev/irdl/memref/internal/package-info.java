/** The type arithmetic and the patterns that several memref ops share. It is not exported. */
@NullMarked
package dev.irdl.memref.internal;

import org.jspecify.annotations.NullMarked;
