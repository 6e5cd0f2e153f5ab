package example.calc;

import dev.irdl.passes.Canonicalizer;
import dev.irdl.testing.FileTests;
import example.calc.dialect.CalcOps;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class DialectTest {
  private static FileTests files(String folder) {
    return FileTests.in(Path.of("src/test/resources", folder));
  }

  @TestFactory
  Stream<DynamicNode> ops() {
    return files("ops").coveringOpsOf(CalcOps.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> canonicalForms() {
    return files("canonicalize").transformedBy(new Canonicalizer()::run).stream();
  }

  @TestFactory
  Stream<DynamicNode> lowering() {
    return files("lower").transformedBy(Lowering.conversion()::applyPartial).stream();
  }
}
