/** MLIR's scf dialect: structured loops and conditionals. */
module dev.irdl.scf {
  requires transitive dev.irdl.builtin;
  requires dev.irdl.arith;
  requires dev.irdl.cf;
  requires transitive dev.irdl.passes;
  requires static org.jspecify;

  exports dev.irdl.scf;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.scf.ScfDialect;
  provides dev.irdl.pass.Pass with
      dev.irdl.scf.ConvertScfToCf;
}
