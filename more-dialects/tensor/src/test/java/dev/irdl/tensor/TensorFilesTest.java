package dev.irdl.tensor;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.LoopInvariantCodeMotion;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class TensorFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Tensor.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> folds() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> effects() {
    return in("cse").transformedBy(new CommonSubexpressions()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> hoisting() {
    return in("licm").transformedBy(new LoopInvariantCodeMotion()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> differencesFromMlir() {
    return in("differences").transformedBy(new Canonicalizer()::run).stream();
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
