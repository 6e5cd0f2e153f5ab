/** Dialects as data: MLIR's irdl dialect, loading, export, and Java sources. */
@SuppressWarnings("requires-automatic") // JavaPoet has a module name but no descriptor.
module dev.irdl.irdl {
  requires transitive dev.irdl.builtin;
  requires com.palantir.javapoet;
  requires java.compiler;
  requires static org.jspecify;

  exports dev.irdl.irdl;
  exports dev.irdl.irdl.export;
  exports dev.irdl.irdl.javagen;
  exports dev.irdl.irdl.load;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.irdl.IrdlDialect;
}
