/**
 * The IR with its definitions, its text, its verifier, and the API for building and rewriting it.
 *
 * <p>The packages under {@code dev.irdl.spi} serve generated code and dialects that are made at run
 * time. They are not for other hand-written code, and change with the processor.
 */
@SuppressWarnings("module") // The modules that see internal packages are built after this one.
module dev.irdl.core {
  requires transitive dev.irdl.annotation;
  requires static org.jspecify;

  exports dev.irdl.assembly;
  exports dev.irdl.attribute;
  exports dev.irdl.builder;
  exports dev.irdl.check;
  exports dev.irdl.constraint;
  exports dev.irdl.diagnostic;
  exports dev.irdl.dialect;
  exports dev.irdl.ir;
  exports dev.irdl.number;
  exports dev.irdl.pass;
  exports dev.irdl.rewrite;
  exports dev.irdl.storage;
  exports dev.irdl.symbol;
  exports dev.irdl.syntax;
  exports dev.irdl.text;
  exports dev.irdl.trait;
  exports dev.irdl.verify;
  exports dev.irdl.spi.assembly;
  exports dev.irdl.spi.attribute;
  exports dev.irdl.spi.constraint;
  exports dev.irdl.spi.dialect;
  exports dev.irdl.spi.flow;
  exports dev.irdl.spi.format;
  exports dev.irdl.spi.ir;
  exports dev.irdl.spi.rewrite;
  exports dev.irdl.spi.signature;
  exports dev.irdl.spi.storage;
  exports dev.irdl.spi.syntax;
  exports dev.irdl.spi.text;
  exports dev.irdl.internal.diagnostic to
      dev.irdl.opt,
      dev.irdl.testing;
  exports dev.irdl.internal.dialect to
      dev.irdl.passes;
  exports dev.irdl.internal.ir to
      dev.irdl.passes;
  exports dev.irdl.internal.ssa to
      dev.irdl.passes;
  exports dev.irdl.internal.text to
      dev.irdl.opt,
      dev.irdl.testing;
  exports dev.irdl.internal.trait to
      dev.irdl.passes;
  exports dev.irdl.internal.verify to
      dev.irdl.passes;

  uses dev.irdl.dialect.Dialect;
}
