/** MLIR's llvm dialect, and the dlti dialect that describes its targets. */
module dev.irdl.llvm {
  requires transitive dev.irdl.builtin;
  requires transitive dev.irdl.passes;
  requires static org.jspecify;

  exports dev.irdl.dlti;
  exports dev.irdl.llvm;
  exports dev.irdl.llvm.attribute;
  exports dev.irdl.llvm.debug;
  exports dev.irdl.llvm.intrinsic;
  exports dev.irdl.llvm.metadata;
  exports dev.irdl.llvm.type;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.dlti.DltiDialect,
      dev.irdl.llvm.LlvmDialect;
}
