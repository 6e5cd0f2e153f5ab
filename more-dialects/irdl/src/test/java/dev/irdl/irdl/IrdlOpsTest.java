package dev.irdl.irdl;

import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class IrdlOpsTest {
  @TestFactory
  Stream<DynamicNode> ops() {
    return FileTests.in(Path.of("src/test/resources/ops")).coveringOpsOf(Irdl.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> differences() {
    return FileTests.in(Path.of("src/test/resources/differences")).stream();
  }
}
