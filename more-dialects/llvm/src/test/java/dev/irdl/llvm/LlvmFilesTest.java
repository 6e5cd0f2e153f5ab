package dev.irdl.llvm;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.ConstantPropagation;
import dev.irdl.passes.Inliner;
import dev.irdl.passes.Mem2Reg;
import dev.irdl.passes.RemoveDeadValues;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class LlvmFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Llvm.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return in("differences").stream();
  }

  @TestFactory
  Stream<DynamicNode> passes() {
    return Stream.of(
            new Canonicalizer(),
            new CommonSubexpressions(),
            new Inliner(),
            new Mem2Reg(),
            new ConstantPropagation(),
            new RemoveDeadValues())
        .flatMap(pass -> in(pass.name()).transformedBy(pass::run).stream());
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
