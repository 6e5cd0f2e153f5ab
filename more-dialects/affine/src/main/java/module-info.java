/** MLIR's affine dialect: loops and accesses with affine bounds and indices. */
module dev.irdl.affine {
  requires transitive dev.irdl.builtin;
  requires transitive dev.irdl.memref;
  requires transitive dev.irdl.passes;
  requires dev.irdl.arith;
  requires transitive dev.irdl.scf;
  requires static org.jspecify;

  exports dev.irdl.affine;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.affine.AffineDialect;
  provides dev.irdl.pass.Pass with
      dev.irdl.affine.LowerAffine;
}
