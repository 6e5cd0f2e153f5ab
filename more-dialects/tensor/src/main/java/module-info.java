/** MLIR's tensor dialect: making tensors, and taking them apart. */
module dev.irdl.tensor {
  requires transitive dev.irdl.arith;
  requires transitive dev.irdl.scf;
  requires static org.jspecify;

  exports dev.irdl.tensor;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.tensor.TensorDialect;
}
