package dev.irdl.tests.cell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.builder.IrBuilder;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sees that the ops of docs/dialects.md and docs/ir.md do what those pages say. */
class CellGuideTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Cell.dialect(), Arith.dialect(), Func.dialect()));

  private static Operation function(String body) {
    return PARSER.parse("func.func @f(%c: !cell.ref, %x: i64) {\n" + body + "\nreturn\n}");
  }

  private static void assertTurns(String pass, String before, String after) {
    Operation module = function(before);
    PassManager.parse(pass).run(module);
    assertThat(module).hasToString(function(after).toString());
  }

  @Test
  void readsMergeUpToAWrite() {
    assertTurns(
        "cse",
        """
        %0 = cell.read %c
        %1 = cell.read %c
        %2 = arith.addi %0, %1 : i64
        cell.write %c, %2
        %3 = cell.read %c
        cell.write %c, %3""",
        """
        %0 = cell.read %c
        %2 = arith.addi %0, %0 : i64
        cell.write %c, %2
        %3 = cell.read %c
        cell.write %c, %3""");
  }

  @Test
  void whatDoesNotVaryLeavesTheLoop() {
    assertTurns(
        "loop-invariant-code-motion",
        "cell.times 4 { %0 = arith.muli %x, %x : i64 cell.write %c, %0 }",
        "%0 = arith.muli %x, %x : i64 cell.times 4 { cell.write %c, %0 }");
  }

  @Test
  void aLoopThatOnlyReadsIsErased() {
    String writes = "cell.times 2 { cell.write %c, %x }";
    assertTurns("canonicalize", "cell.times 4 { %0 = cell.read %c } " + writes, writes);
  }

  @Test
  void aHelpersOpsHaveTheLineOfItsCaller() {
    Block block = new Block(List.of(Cell.refType()));
    Cell.increase(IrBuilder.atEnd(block), block.getArgument(0), 1);
    assertThat(block.getOperations())
        .hasSize(4)
        .allMatch(op -> op.getLocation().toString().contains("CellGuideTest.java"));
  }

  @Test
  void theSyntaxByHandReadsBackAndTheTypeHasAnAlias() {
    Operation module =
        function("cell.local %a from -7 { cell.write %a, %x } {note} cell.local %b {}");
    assertThat(module.toString())
        .startsWith("!ref = !cell.ref\n")
        .contains("%arg0: !ref", "cell.local %arg2 from -7 {", "} {note}", "cell.local %arg2 {");
    assertThat(PARSER.parse(module.toString()).isEquivalentTo(module)).isTrue();
  }

  // snippet: visitor
  static final class Cost implements Cell.Visitor<Long> {
    @Override
    public Long visitReadOp(ReadOp op) {
      return 1L;
    }

    @Override
    public Long visitWriteOp(WriteOp op) {
      return 2L;
    }

    @Override
    public Long visitLocalOp(LocalOp op) {
      return 2 + of(op.body());
    }

    @Override
    public Long visitTimesOp(TimesOp op) {
      return op.count() * of(op.body());
    }

    long of(Region body) {
      return body.getEntry().getOperations().stream().mapToLong(this::visit).sum();
    }
  }

  // end snippet

  @Test
  void aVisitorHandlesEveryOp() {
    Operation module =
        PARSER.parse("cell.local %c { cell.times 4 { %0 = cell.read %c cell.write %c, %0 } }");
    assertThat(new Cost().of(module.getRegion(0))).isEqualTo(14);
  }
}
