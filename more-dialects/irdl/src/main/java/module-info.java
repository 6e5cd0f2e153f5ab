/** Dialects as data: MLIR's irdl dialect, loading and export. */
@SuppressWarnings("module") // The module that the model is exported to is compiled later.
module dev.irdl.irdl {
  requires transitive dev.irdl.builtin;
  requires static org.jspecify;

  exports dev.irdl.irdl;
  exports dev.irdl.irdl.export;
  exports dev.irdl.irdl.load;
  exports dev.irdl.irdl.internal.model to
      dev.irdl.importer;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.irdl.IrdlDialect;
}
