/** MLIR's ub dialect: undefined behaviour. */
module dev.irdl.ub {
  requires transitive dev.irdl.builtin;
  requires static org.jspecify;

  exports dev.irdl.ub;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.ub.UbDialect;
}
