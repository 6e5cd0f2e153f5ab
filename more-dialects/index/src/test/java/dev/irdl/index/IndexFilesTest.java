package dev.irdl.index;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.IntRangeOptimizations;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class IndexFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(IndexOps.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> folds() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> ranges() {
    return in("ranges").transformedBy(new IntRangeOptimizations()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> differencesFromMlir() {
    return in("differences").transformedBy(new Canonicalizer()::run).stream();
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
