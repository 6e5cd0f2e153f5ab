/** The enums and attributes that the ops of the llvm dialect hold. */
@NullMarked
package dev.irdl.llvm.attribute;

import org.jspecify.annotations.NullMarked;
