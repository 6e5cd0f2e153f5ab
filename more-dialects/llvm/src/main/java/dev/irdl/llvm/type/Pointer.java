package dev.irdl.llvm.type;

import dev.irdl.annotation.Base;
import java.lang.annotation.Documented;

/** Accepts a pointer. */
@Documented
@Base(PointerType.class)
public @interface Pointer {}
