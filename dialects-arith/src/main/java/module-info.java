/** MLIR's arith dialect: integer and floating-point arithmetic. */
module dev.irdl.arith {
  requires transitive dev.irdl.builtin;
  requires transitive dev.irdl.passes;
  requires static org.jspecify;

  exports dev.irdl.arith;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.arith.ArithDialect;
}
