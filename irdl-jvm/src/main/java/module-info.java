/** Compiles IR to bytecode, and runs it on the JVM. */
module dev.irdl.jvm {
  requires transitive dev.irdl.builtin;
  requires dev.irdl.arith;
  requires dev.irdl.cf;
  requires dev.irdl.func;
  requires dev.irdl.index;
  requires dev.irdl.math;
  requires dev.irdl.memref;
  requires dev.irdl.scf;
  requires dev.irdl.ub;
  requires org.objectweb.asm;
  requires org.objectweb.asm.commons;
  requires static org.jspecify;

  exports dev.irdl.jvm;

  provides dev.irdl.dialect.Dialect with
      dev.irdl.jvm.JvmDialect;
}
