package dev.irdl.linalg;

import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class LinalgFilesTest {
  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Linalg.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> passes() {
    return Stream.of(
            "canonicalize", "cse", "linalg-generalize-named-ops", "convert-linalg-to-loops")
        .flatMap(pass -> in(pass).transformedBy(PassManager.parse(pass)::run).stream());
  }
}
