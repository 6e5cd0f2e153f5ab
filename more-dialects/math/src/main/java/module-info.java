/** MLIR's math dialect: elementary functions. */
module dev.irdl.math {
  requires transitive dev.irdl.arith;
  requires static org.jspecify;

  exports dev.irdl.math;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.math.MathOpsDialect;
}
