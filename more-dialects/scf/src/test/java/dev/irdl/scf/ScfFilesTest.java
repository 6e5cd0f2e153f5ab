package dev.irdl.scf;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class ScfFilesTest {
  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Scf.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> lowering() {
    return in("convert-scf-to-cf").transformedBy(new ConvertScfToCf()::run).stream();
  }
}
