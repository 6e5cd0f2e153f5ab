/** The types of the llvm dialect, and constraints that accept what LLVM has. */
@NullMarked
package dev.irdl.llvm.type;

import org.jspecify.annotations.NullMarked;
