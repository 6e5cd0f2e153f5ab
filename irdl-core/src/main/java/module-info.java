/**
 * The IR with its definitions, its text, its verifier, and the API for building and rewriting it.
 */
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
  exports dev.irdl.format;
  exports dev.irdl.ir;
  exports dev.irdl.number;
  exports dev.irdl.pass;
  exports dev.irdl.rewrite;
  exports dev.irdl.signature;
  exports dev.irdl.storage;
  exports dev.irdl.symbol;
  exports dev.irdl.syntax;
  exports dev.irdl.text;
  exports dev.irdl.trait;
  exports dev.irdl.verify;

  uses dev.irdl.dialect.Dialect;
}
