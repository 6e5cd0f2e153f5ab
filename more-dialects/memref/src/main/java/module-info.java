/** MLIR's memref dialect: buffers and views of them. */
module dev.irdl.memref {
  requires transitive dev.irdl.builtin;
  requires transitive dev.irdl.passes;
  requires dev.irdl.arith;
  requires dev.irdl.ub;
  requires static org.jspecify;

  exports dev.irdl.memref;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.memref.MemRefDialect;
}
