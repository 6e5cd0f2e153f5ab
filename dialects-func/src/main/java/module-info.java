/** MLIR's func dialect: functions, calls and returns. */
module dev.irdl.func {
  requires transitive dev.irdl.builtin;
  requires static org.jspecify;

  exports dev.irdl.func;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.func.FuncDialect;
}
