package dev.irdl.scf;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.text.IrParser;
import org.junit.jupiter.api.Test;

class ConvertScfToCfTest {
  private final IrParser parser = IrParser.of(Context.discover());

  @Test
  void isAStockPass() {
    assertThat(PassRegistry.discover().passes())
        .extracting(Pass::name)
        .contains("convert-scf-to-cf");
  }

  @Test
  void changesNothingIfOneOpCannotBeLowered() {
    Operation module =
        parser.parse(
            """
        func.func @f(%c: i1) {
          memref.alloca_scope {
            scf.if %c {}
          }
          scf.if %c {}
          return
        }
        """);
    Operation before = module.clone();

    assertThatThrownBy(() -> new ConvertScfToCf().run(module))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("can hold only one block");
    assertThatOp(module).isEquivalentTo(before);
  }
}
