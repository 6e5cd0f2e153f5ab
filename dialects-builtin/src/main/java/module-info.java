/** MLIR's builtin dialect: modules, shaped types, elements and affine maps. */
module dev.irdl.builtin {
  requires transitive dev.irdl.core;
  requires static org.jspecify;

  exports dev.irdl.builtin;
  exports dev.irdl.builtin.affine;
  exports dev.irdl.builtin.check;
  exports dev.irdl.builtin.fold;
  exports dev.irdl.builtin.function;
  exports dev.irdl.builtin.shape;
  exports dev.irdl.builtin.syntax;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.builtin.BuiltinDialect;
  provides dev.irdl.pass.Pass with
      dev.irdl.builtin.ReconcileCasts;
}
