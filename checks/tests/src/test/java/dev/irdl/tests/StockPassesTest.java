package dev.irdl.tests;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The dialect-neutral passes on the shipped dialects. Each has a folder of its name. */
class StockPassesTest {
  @TestFactory
  Stream<DynamicNode> cases() {
    return Stream.of(
            "canonicalize",
            "cse",
            "inline",
            "loop-invariant-code-motion",
            "symbol-dce",
            "sccp",
            "int-range-optimizations",
            "remove-dead-values",
            "eliminate-redundant-reads")
        .map(
            pass ->
                dynamicContainer(
                    pass,
                    FileTests.in(Path.of("src/test/resources/passes", pass))
                        .transformedBy(PassManager.parse(pass)::run)
                        .stream()));
  }
}
