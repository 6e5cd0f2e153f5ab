/** The command line. It finds dialects and passes as services. */
module dev.irdl.opt {
  requires transitive dev.irdl.core;
  requires dev.irdl.affine;
  requires dev.irdl.arith;
  requires dev.irdl.builtin;
  requires dev.irdl.cf;
  requires dev.irdl.func;
  requires dev.irdl.importer;
  requires dev.irdl.index;
  requires dev.irdl.irdl;
  requires dev.irdl.jvm;
  requires dev.irdl.linalg;
  requires dev.irdl.llvm;
  requires dev.irdl.math;
  requires dev.irdl.memref;
  requires dev.irdl.passes;
  requires dev.irdl.scf;
  requires dev.irdl.tensor;
  requires dev.irdl.ub;
  requires info.picocli;
  requires org.objectweb.asm.commons;
  requires static org.jspecify;

  exports dev.irdl.opt;
}
