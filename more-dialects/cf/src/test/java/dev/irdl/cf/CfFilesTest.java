package dev.irdl.cf;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class CfFilesTest {
  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Cf.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }
}
