/** MLIR's linalg dialect: nests of loops over tensors and buffers, each as one op. */
module dev.irdl.linalg {
  requires transitive dev.irdl.builtin;
  requires dev.irdl.affine;
  requires dev.irdl.arith;
  requires dev.irdl.math;
  requires dev.irdl.memref;
  requires transitive dev.irdl.passes;
  requires dev.irdl.scf;
  requires dev.irdl.tensor;
  requires static org.jspecify;

  exports dev.irdl.linalg;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.linalg.LinalgDialect;
  provides dev.irdl.pass.Pass with
      dev.irdl.linalg.ConvertLinalgToLoops,
      dev.irdl.linalg.GeneralizeNamedOps;
}
