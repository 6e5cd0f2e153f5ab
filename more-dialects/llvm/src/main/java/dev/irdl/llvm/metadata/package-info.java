/**
 * What LLVM's optimizers and its linker are told: alias scopes, the types of accesses, hints for
 * loops, and flags of modules.
 */
@NullMarked
package dev.irdl.llvm.metadata;

import org.jspecify.annotations.NullMarked;
