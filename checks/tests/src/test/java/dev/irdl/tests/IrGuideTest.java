package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.AndIOp;
import dev.irdl.attribute.FileLocation;
import dev.irdl.builder.IrBuilder;
import dev.irdl.cf.Cf;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.trait.CallLike;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  @Test
  void followsUses() {
    Operation function = firstOp(TEXT);
    Value value = function.getRegion(0).getEntry().getFirst().getResult(0);
    List<String> lines = new ArrayList<>();
    // snippet: uses
    if (value instanceof OpResult result) {
      lines.add("result " + result.getIndex() + " of " + result.getDefiningOp().getName());
    }
    for (Use use : value.getUses()) {
      lines.add("operand " + use.getIndex() + " of " + use.getOwner().getName());
    }
    // end snippet
    assertThat(lines).containsExactly("result 0 of arith.andi", "operand 0 of func.return");
  }

  @Test
  void asksOpsAndStopsEarly() {
    Operation module =
        IrParser.of(Context.discover())
            .parse(
                """
                func.func private @g()
                func.func @f() {
                  call @g() : () -> ()
                  call @f() : () -> ()
                  return
                }""");
    // snippet: traverse
    Optional<Operation> firstCall =
        module.traverse(
            op -> op.as(CallLike.class).isPresent() ? Walk.Step.STOP : Walk.Step.CONTINUE);
    // end snippet
    Operation op = firstCall.orElseThrow();
    // snippet: as
    SymbolTables symbols = new SymbolTables();
    Optional<Operation> callee =
        op.as(CallLike.class).flatMap(call -> symbols.lookup(op, call.calledSymbol()));
    // end snippet
    assertThat(callee).containsSame(module.getRegion(0).getEntry().getFirst());
  }

  @Test
  void splitsAnEdge() {
    Operation function =
        firstOp(
            """
            func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
              cf.cond_br %c, ^exit(%x : i32), ^exit(%y : i32)
            ^exit(%r: i32):
              return %r : i32
            }""");
    Operation branch = function.getRegion(0).getEntry().getTerminator();
    // snippet: edge
    Edge edge = branch.getEdge(0);
    List<Value> passed = edge.getOperands().orElseThrow();
    Block middle = branch.getParentRegion().insertAfter(branch.getBlock(), new Block());
    Cf.br(IrBuilder.atEnd(middle), edge.getTarget(), passed);
    edge.setTarget(middle);
    edge.setOperands(List.of());
    // end snippet
    function.verify();
    assertThat(function.toString())
        .containsSubsequence(
            "cf.cond_br %arg0, ^bb1, ^bb2(%arg2 : i32)", "^bb1:", "cf.br ^bb2(%arg1 : i32)");
  }

  @Test
  void rendersAnErrorWithACaret() throws IOException {
    // snippet: caret
    Source source = Source.of("main.calc", "let total = 1\nprint totl + 2\n");
    String hint = Spelling.suggestion("totl", List.of("total"));
    Diagnostic error =
        new Diagnostic(FileLocation.of("main.calc", 2, 7), "unknown name 'totl'" + hint)
            .withNote(FileLocation.of("main.calc", 1, 5), "'total' is defined here");
    String text = error.render(source);
    // end snippet
    assertThat(Files.readString(Path.of("../../docs/ir.md")).replace("\r\n", "\n"))
        .contains("```text\n" + text.stripTrailing() + "\n```");
  }

  private static Operation firstOp(String text) {
    return IrParser.of(Context.discover()).withoutImplicitModule().parse(text);
  }
}
