package dev.irdl.memref;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class MemRefFilesTest {
  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(MemRef.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> effects() {
    return in("cse").transformedBy(new CommonSubexpressions()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }
}
