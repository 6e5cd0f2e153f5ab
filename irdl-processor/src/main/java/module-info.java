/** The annotation processor. */
@SuppressWarnings("requires-automatic") // JavaPoet has a module name but no descriptor.
module dev.irdl.processor {
  requires com.palantir.javapoet;
  requires dev.irdl.core;
  requires java.compiler;
  requires static com.google.auto.service;
  requires static org.jspecify;

  provides javax.annotation.processing.Processor with
      dev.irdl.processor.IrdlProcessor;
}
