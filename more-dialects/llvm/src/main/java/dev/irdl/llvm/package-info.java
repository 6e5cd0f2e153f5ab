/**
 * MLIR's llvm dialect, which mirrors LLVM's own IR with block arguments in place of phis. {@link
 * dev.irdl.llvm.Llvm} builds it.
 */
@DialectDef(
    value = "llvm",
    packages = {"attribute", "debug", "intrinsic", "metadata", "type"},
    traits = {Inlining.class, LlvmConstants.class},
    directives = {
      BranchSyntax.class,
      CallSyntax.class,
      DiExpressionSyntax.class,
      GlobalSyntax.class,
      TypeSyntax.class
    },
    hooks = {LlvmAttributes.class, LlvmLeniency.class},
    allowsUndefined = true,
    pureSyntax = true)
@NullMarked
package dev.irdl.llvm;

import dev.irdl.llvm.internal.LlvmLeniency;

import dev.irdl.annotation.DialectDef;
import dev.irdl.llvm.internal.BranchSyntax;
import dev.irdl.llvm.internal.CallSyntax;
import dev.irdl.llvm.internal.DiExpressionSyntax;
import dev.irdl.llvm.internal.GlobalSyntax;
import dev.irdl.llvm.internal.Inlining;
import dev.irdl.llvm.internal.LlvmAttributes;
import dev.irdl.llvm.internal.LlvmConstants;
import dev.irdl.llvm.internal.TypeSyntax;
import org.jspecify.annotations.NullMarked;
