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

  @Test
  void anUnregisteredOpWithRegionsIsNotAnExit() {
    Operation module =
        IrParser.of(Context.discover().allowingUnregistered())
            .parse(
                """
        func.func @f(%n: index) {
          scf.for %i = %n to %n step %n {
            "x.map"() ({ "x.yield"(%i) : (index) -> () }) : () -> ()
          }
          return
        }
        """);
    new ConvertScfToCf().run(module);
    assertThatOp(module).isValid().hasOps(ForOp.class, 0);
    assertThat(module.toString()).contains("x.yield");
  }

  @Test
  void theOpThatThePassRunsOnStays() {
    Operation module =
        parser.parse(
            "func.func @f(%c: i1) { scf.execute_region { scf.if %c {} scf.yield } return }");
    module.walk(ExecuteRegionOp.class, new ConvertScfToCf()::run);
    assertThatOp(module).isValid().hasOps(IfOp.class, 0).hasOps(ExecuteRegionOp.class, 1);
  }
}
