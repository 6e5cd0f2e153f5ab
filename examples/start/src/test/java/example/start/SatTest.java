package example.start;

import static dev.irdl.testing.IrAssertions.assertThatOp;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SatTest {
  // snippet: files
  @TestFactory
  Stream<DynamicNode> ops() {
    return FileTests.in(Path.of("src/test/resources/ops")).coveringOpsOf(Sat.dialect()).stream();
  }

  @TestFactory
  Stream<DynamicNode> cse() {
    return FileTests.in(Path.of("src/test/resources/cse"))
        .transformedBy(PassManager.parse("cse")::run)
        .stream();
  }

  // end snippet

  // snippet: assertions
  @Test
  void anUnusedSumIsRemoved() {
    Context context = Context.discover();
    Operation module =
        IrParser.of(context).parse("func.func @f(%x: i8) { %0 = sat.add %x, %x : i8  return }");
    assertThatOp(module).isValid().roundTrips(context).hasOps(AddOp.class, 1);

    PassManager.parse("canonicalize").run(module);
    assertThatOp(module).hasOps(AddOp.class, 0);
  }
  // end snippet
}
