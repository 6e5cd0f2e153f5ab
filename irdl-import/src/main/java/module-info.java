/** Writes dialects that are defined as data as annotated Java. */
@SuppressWarnings("requires-automatic") // JavaPoet has a module name but no descriptor.
module dev.irdl.importer {
  requires transitive dev.irdl.irdl;
  requires com.palantir.javapoet;
  requires java.compiler;
  requires static org.jspecify;

  exports dev.irdl.irdl.javagen;
}
