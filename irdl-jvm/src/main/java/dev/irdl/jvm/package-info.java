/** Compiles IR to bytecode. */
@NullMarked
package dev.irdl.jvm;

import org.jspecify.annotations.NullMarked;
