package dev.irdl.ub;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.Inliner;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class UbFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Ub.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> folds() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> inlining() {
    return in("inline").transformedBy(new Inliner()::run).stream();
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
