/** MLIR's index dialect: arithmetic on sizes and positions. */
module dev.irdl.index {
  requires transitive dev.irdl.arith;
  requires static org.jspecify;

  exports dev.irdl.index;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.index.IndexOpsDialect;
}
