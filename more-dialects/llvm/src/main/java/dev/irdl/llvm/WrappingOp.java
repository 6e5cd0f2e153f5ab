package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.trait.Pure;

/** Integer arithmetic that keeps the low bits of its result, unless a flag rules that out. */
@OpBase(
    traits = Pure.class,
    format = "$lhs `,` $rhs (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($result)")
public abstract class WrappingOp extends IntegerBinaryOp implements MayOverflow {}
