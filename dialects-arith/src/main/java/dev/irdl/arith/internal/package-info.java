/** The machinery that the folds and patterns of several arith ops share. It is not exported. */
@NullMarked
package dev.irdl.arith.internal;

import org.jspecify.annotations.NullMarked;
