/** Writes dialects that are defined in IRDL or in ODS as annotated Java. */
@SuppressWarnings("requires-automatic") // JavaPoet has a module name but no descriptor.
module dev.irdl.importer {
  requires transitive dev.irdl.irdl;
  requires com.google.gson;
  requires com.palantir.javapoet;
  requires dev.irdl.builtin;
  requires java.compiler;
  requires static org.jspecify;

  exports dev.irdl.importer;
  exports dev.irdl.irdl.javagen;
}
