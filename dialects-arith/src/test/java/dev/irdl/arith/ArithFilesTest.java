package dev.irdl.arith;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class ArithFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Arith.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> differencesFromMlir() {
    return in("differences").transformedBy(new Canonicalizer()::run).stream();
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
