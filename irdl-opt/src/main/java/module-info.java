/** The command line. It finds dialects and passes as services. */
module dev.irdl.opt {
  requires transitive dev.irdl.core;
  requires dev.irdl.func;
  requires dev.irdl.importer;
  requires dev.irdl.irdl;
  requires dev.irdl.jvm;
  requires dev.irdl.passes;
  requires info.picocli;
  requires org.objectweb.asm.commons;
  requires static org.jspecify;

  exports dev.irdl.opt;
}
