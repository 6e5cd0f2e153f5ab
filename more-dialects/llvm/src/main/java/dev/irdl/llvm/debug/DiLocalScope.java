package dev.irdl.llvm.debug;

/** A function or a block in one. An op lies in it if its location is fused with it. */
public interface DiLocalScope extends DiScope {}
