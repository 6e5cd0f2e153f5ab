package dev.irdl.affine;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class AffineFilesTest {
  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Affine.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> folds() {
    return in("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> lowering() {
    return in("lower-affine").transformedBy(new LowerAffine()::run).stream();
  }

  /** Each folder is named after the pass that its files go through. */
  @TestFactory
  Stream<DynamicNode> passes() {
    return Stream.of("inline", "cse", "loop-invariant-code-motion", "mem2reg", "convert-scf-to-cf")
        .flatMap(
            pass -> in("through/" + pass).transformedBy(PassManager.parse(pass)::run).stream());
  }
}
