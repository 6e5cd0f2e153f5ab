package dev.irdl.func;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.Inliner;
import dev.irdl.passes.SymbolDce;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class FuncFilesTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return in("ops").coveringOpsOf(Func.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> passes() {
    return Stream.of(new Canonicalizer(), new Inliner(), new SymbolDce())
        .flatMap(pass -> in(pass.name()).transformedBy(pass::run).stream());
  }

  private static FileTests in(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }
}
