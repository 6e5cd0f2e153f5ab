/** MLIR's affine dialect: loops and accesses with affine bounds and indices. */
module dev.irdl.affine {
  requires transitive dev.irdl.builtin;
  requires dev.irdl.arith;
  requires static org.jspecify;

  exports dev.irdl.affine;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.affine.AffineDialect;
}
