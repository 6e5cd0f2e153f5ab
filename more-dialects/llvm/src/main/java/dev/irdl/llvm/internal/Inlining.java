package dev.irdl.llvm.internal;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.llvm.BlockTagOp;
import dev.irdl.llvm.CallIntrinsicOp;
import dev.irdl.llvm.CallOp;
import dev.irdl.llvm.FuncOp;
import dev.irdl.llvm.HasMemoryMetadata;
import dev.irdl.llvm.IndirectBrOp;
import dev.irdl.llvm.InlineAsmOp;
import dev.irdl.llvm.InvokeOp;
import dev.irdl.llvm.LandingPadOp;
import dev.irdl.llvm.ResumeOp;
import dev.irdl.llvm.attribute.TailCall;
import dev.irdl.llvm.intrinsic.NoAliasScopeDeclOp;
import dev.irdl.rewrite.Inlinable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says where a copy of a function's body means what a call of it does. */
public final class Inlining extends Inlinable {
  /**
   * The attributes by which a call makes a copy of what an argument points to, or hands it over.
   */
  private static final List<String> COPYING =
      List.of("llvm.byval", "llvm.inalloca", "llvm.preallocated");

  /** The attributes of functions that need a frame, or rules for floats, of their own. */
  private static final Set<String> FRAME_BOUND =
      Set.of(
          "naked",
          "noduplicate",
          "null_pointer_is_valid",
          "presplitcoroutine",
          "returns_twice",
          "strictfp");

  /**
   * The properties that decide what the ops in a function mean, or whether they can be compiled.
   */
  private static final List<String> ENVIRONMENT =
      List.of(
          "target_cpu",
          "target_features",
          "vscale_range",
          "garbageCollector",
          "no_infs_fp_math",
          "no_nans_fp_math",
          "no_signed_zeros_fp_math",
          "denormal_fp_math",
          "denormal_fp_math_f32",
          "fp_contract",
          "arm_streaming",
          "arm_locally_streaming",
          "arm_streaming_compatible",
          "arm_new_za");

  /** Returns whether a function may be inlined anywhere. */
  public static boolean allows(FuncOp function) {
    return !function.isVariadic()
        && !function.noInline()
        && function.runsAsCalled()
        && function.passthrough().stream()
            .flatMap(all -> all.elements().stream())
            .noneMatch(
                each -> each instanceof StringAttr name && FRAME_BOUND.contains(name.value()));
  }

  /** Returns whether some argument is more than the pointer that stands for it. */
  public static boolean copiesArguments(Optional<List<DictionaryAttr>> attributes) {
    return attributes.stream()
        .flatMap(List::stream)
        .anyMatch(each -> COPYING.stream().anyMatch(name -> each.get(name).isPresent()));
  }

  @Override
  public boolean allowsBody(Region body, Operation call) {
    Operation callee = requireNonNull(body.getParentOp());
    Optional<FuncOp> caller = call.getAncestor(FuncOp.class);
    return ENVIRONMENT.stream()
        .allMatch(
            name ->
                callee
                    .getAttribute(name)
                    .equals(caller.flatMap(function -> function.getAttribute(name))));
  }

  @Override
  public boolean allows(Operation op, Operation call) {
    if (op instanceof CallOp inner
        && inner.tailCall() != TailCall.NONE
        && inner.tailCall() != TailCall.NO_TAIL) {
      // It promises to leave its function's stack alone, which need not hold for the caller's.
      return inner.tailCall() == TailCall.TAIL
          && call instanceof CallOp outer
          && outer.tailCall() == TailCall.TAIL
          && !hasScopes(inner);
    }
    // Scopes hold within one run of a function. The others belong to its frame or its blocks, as an
    // intrinsic that is known only by name may.
    return !(op instanceof HasMemoryMetadata access && hasScopes(access))
        && !(op instanceof NoAliasScopeDeclOp
            || op instanceof InvokeOp
            || op instanceof LandingPadOp
            || op instanceof ResumeOp
            || op instanceof BlockTagOp
            || op instanceof IndirectBrOp
            || op instanceof CallIntrinsicOp)
        && !(op instanceof InlineAsmOp code && code.tailCall() == TailCall.TAIL);
  }

  private static boolean hasScopes(HasMemoryMetadata access) {
    return access.aliasScopes().isPresent() || access.noAliasScopes().isPresent();
  }
}
