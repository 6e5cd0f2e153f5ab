/** MLIR's cf dialect: branches between blocks. */
module dev.irdl.cf {
  requires transitive dev.irdl.builtin;
  requires dev.irdl.arith;
  requires static org.jspecify;

  exports dev.irdl.cf;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.cf.CfDialect;
}
