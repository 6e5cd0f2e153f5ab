package dev.irdl.passes.pipeline;

import static dev.irdl.passes.toy.Programs.function;
import static dev.irdl.passes.toy.Programs.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.toy.Structure;
import dev.irdl.symbol.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PassManagerTest {
  private static final String TWO_FUNCTIONS =
      """
      toy.def @a : () -> () { toy.call @b() : () -> ()  toy.end() }
      toy.unit { toy.def @inner : () -> () { toy.end() } }
      toy.def @b : () -> () { toy.end() }
      """;
  private static final Pass BREAK =
      Pass.of("break", root -> root.walk(Structure.End.class, Operation::erase));

  private final List<String> log = new ArrayList<>();

  private Pass logging(String name) {
    return Pass.of(
        name, op -> log.add(name + " " + (op instanceof Structure.Def def ? def.name() : "unit")));
  }

  @Test
  void aNestedPipelineRunsOnTheOpsDirectlyInside() {
    Pipeline pipeline =
        Pipeline.on("toy.unit", logging("first"))
            .nest(Pipeline.on("toy.def", logging("p"), logging("q")))
            .nest(Pipeline.of(logging("any")))
            .then(logging("last"));
    PassManager.of(pipeline).run(unit(TWO_FUNCTIONS));
    assertThat(log)
        .containsExactly(
            "first unit", "p a", "q a", "p b", "q b", "any a", "any unit", "any b", "last unit");
  }

  @Test
  void aPipelineForAnotherOpSaysHowToNestIt() {
    assertThatThrownBy(() -> PassManager.parse("toy.def(cse)").run(unit(TWO_FUNCTIONS)))
        .hasMessageContaining("write 'toy.unit(...)' around it");
  }

  @Test
  void onlyAnIsolatedOpHasAPipelineOfItsOwn() {
    assertThatThrownBy(
            () ->
                PassManager.parse("toy.unit(toy.def(toy.loop(cse)))")
                    .run(function("toy.loop {} toy.end()")))
        .hasMessageStartingWith("in:2:1: error: 'toy.loop' cannot have a pipeline of its own");
  }

  @Test
  void invalidIrIsBlamedOnThePassThatLeftIt() {
    assertThatThrownBy(
            () ->
                PassManager.of(logging("before"), BREAK, logging("after"))
                    .run(function("toy.end()")))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("pass 'break' left invalid IR: ");
    assertThat(log).containsExactly("before unit");
  }

  @Test
  void invalidInputIsBlamedOnNoPass() {
    Operation root = function("toy.end()");
    BREAK.run(root);
    assertThatThrownBy(() -> PassManager.of(logging("p")).run(root))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageNotContaining("pass");
    assertThat(log).isEmpty();
    PassManager.of(logging("p")).withChecks(PassManager.Checks.NONE).run(root);
    assertThat(log).containsExactly("p unit");
  }

  @Test
  void aReferenceThatANestedPassBreaksIsBlamedOnItsPipeline() {
    Pass rename =
        Pass.of(
            "rename",
            op -> op.setAttribute(Symbol.NAME, StringAttr.of(((Structure.Def) op).name() + "2")));
    assertThatThrownBy(
            () ->
                PassManager.of(Pipeline.of().nest(Pipeline.on("toy.def", rename)))
                    .run(unit(TWO_FUNCTIONS)))
        .hasMessageContaining(
            "pipeline 'toy.def(rename)' left invalid IR: 'toy.call' calls nothing");
  }

  @Test
  void anExceptionNamesThePassAndIsKeptAsTheCause() {
    RuntimeException bug = new IllegalStateException("bug");
    Pass buggy =
        Pass.of(
            "buggy",
            op -> {
              throw bug;
            });
    assertThatThrownBy(() -> PassManager.of(buggy).run(function("toy.end()")))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("made pass 'buggy' throw java.lang.IllegalStateException: bug")
        .hasCause(bug);
  }

  @Test
  void aPassMayNotEraseItsOp() {
    assertThatThrownBy(
            () -> PassManager.of(Pass.of("eraser", Operation::erase)).run(function("toy.end()")))
        .hasMessageContaining("was erased by pass 'eraser'");
  }

  @Test
  void instrumentationSeesEachPass() {
    PassTimes times = new PassTimes();
    PassManager.parse("cse,canonicalize")
        .with(IrDumps.beforeEachPass(Operation::toString, log::add))
        .with(IrDumps.afterEachPass(Operation::toString, log::add))
        .with(times)
        .run(function("%unused = toy.number 1  toy.end()"));
    assertThat(log).hasSize(4);
    assertThat(log.get(0)).contains("Before cse", "toy.number");
    assertThat(log.get(1)).contains("After cse").doesNotContain("toy.number");
    assertThat(times.totals().keySet()).containsExactly("cse", "canonicalize");
  }
}
