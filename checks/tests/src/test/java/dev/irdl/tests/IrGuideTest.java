package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.AndIOp;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the code of docs/ir.md. */
class IrGuideTest {
  private static final String TEXT =
      """
      func.func @f(%x: i32) -> i32 {
        %0 = arith.andi %x, %x : i32
        return %0 : i32
      }
      """;

  @Test
  void parsesAndPrints(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("f.mlir"), TEXT);
    // snippet: text
    Operation module = IrParser.of(Context.discover()).parse(Source.read(file));
    String generic = IrPrinter.standard().withGenericForm().withLocations().print(module);
    // end snippet
    assertThat(generic).contains("\"arith.andi\"(%arg0, %arg0)", "f.mlir\":2:8");
  }

  @Test
  void walksAndChanges() {
    Operation module = IrParser.of(Context.discover()).parse(TEXT);
    // snippet: change
    module.walk(
        AndIOp.class,
        and -> {
          if (and.lhs().equals(and.rhs())) {
            and.result().replaceAllUsesWith(and.lhs());
            and.erase();
          }
        });
    // end snippet
    assertThat(module.toString()).contains("return %arg0").doesNotContain("andi");
  }
}
