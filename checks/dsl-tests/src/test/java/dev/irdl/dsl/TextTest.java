package dev.irdl.dsl;

import dev.irdl.builtin.Builtin;
import dev.irdl.dialect.Context;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** How each directive is spelled, and what the generated parsers and verifiers refuse. */
final class TextTest {
  private static final Context KIT =
      Context.of(Builtin.dialect(), Kit.dialect()).allowingUnregistered();

  @TestFactory
  Stream<DynamicNode> cases() {
    return FileTests.in(Path.of("src/test/resources/kit")).withContext(KIT).stream();
  }
}
