package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.ConstantOp;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The parser, the verifier and the printer reuse work on ops that look alike. It must never show.
 */
class RepeatedOpsTest {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());

  private static String function(String body) {
    return """
        func.func @f(%a: i32, %b: i32, %c: i1, %w: i64, %i: index, %m: memref<4xi32>) {
          %p:2 = "x.pair"() : () -> (i32, i32)
        """
        + body
        + "\n%end = \"x.end\"() : () -> i1\nreturn\n}";
  }

  /** A different comment on each line keeps the parser from seeing any as a repeat. */
  private static String withUniqueLines(String text) {
    AtomicInteger line = new AtomicInteger();
    return text.lines()
        .map(each -> each + " // " + line.getAndIncrement())
        .collect(Collectors.joining("\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%0 = arith.subi %a, %b : i32\n%1 = arith.subi %b, %a : i32\n%2 = arith.subi %1, %1 : i32",
        "%0 = arith.subi %a, %a : i32\n%1 = arith.subi %b, %a : i32\n%2 = arith.subi %a, %b : i32",
        "%0 = arith.subi %p#1, %a : i32\n%1 = arith.subi %p#1, %b : i32\n%2 = arith.subi %p#0, %b : i32",
        "%0 = arith.addi %a, %b : i32\n%1 = arith.addi %a, %b overflow<nsw> : i32\n%2 = arith.addi %a, %b {k} : i32",
        "%0 = arith.select %c, %a, %b : i32\n%1 = arith.select %c, %b, %a : i32",
        "memref.store %a, %m[%i] : memref<4xi32>\nmemref.store %b, %m[%i] : memref<4xi32>\nmemref.store %a, %m[%i] : memref<4xi32>",
        "%0 = \"x.op\"(%a) {s = \"%a\"} : (i32) -> i1\n%1 = \"x.op\"(%b) {s = \"%b\"} : (i32) -> i1",
        "%0 = \"x.op\"() {s = \" loc(1\"} : () -> i1\n%1 = \"x.op\"() {s = \" loc(2\"} : () -> i1",
        "%0:2 = \"x.op\"() : () -> (i1, i8)\n%1, %2 = \"x.op\"() : () -> (i1, i8)\n%3 = \"x.op\"(%2) : (i8) -> i1",
        "%0 = arith.constant 1\n%1 = arith.constant 1\n: i8\n%2 = arith.constant 1",
        "%0 = arith.constant 1 : i8 loc(\"p\")\n%1 = arith.constant 1 : i8 loc(\"q\")\n%2 = arith.constant 1 : i8",
        "\"x.graph\"() ({\n%0 = \"x.op\"(%a) : (i32) -> i32\n%1 = \"x.op\"(%2) : (i32) -> i32\n%2 = \"x.op\"(%1) : (i32) -> i32\n%3 = \"x.op\"(%0) : (i32) -> i32\n}) : () -> ()"
      })
  void aRepeatReadsAndPrintsAsIfItWereTheFirst(String body) {
    Operation repeated = PARSER.parse(function(body));
    Operation unique = PARSER.parse(withUniqueLines(function(body)));
    assertThat(repeated.isEquivalentTo(unique)).isTrue();
    assertThat(Walk.preOrder(repeated).stream().map(Operation::getLocation).toList())
        .isEqualTo(Walk.preOrder(unique).stream().map(Operation::getLocation).toList());
    for (IrPrinter printer :
        List.of(IrPrinter.standard(), IrPrinter.standard().withGenericForm())) {
      String whole = printer.print(repeated);
      for (Operation op : Walk.preOrder(repeated)) {
        if (op.getRegionCount() == 0 && op.getResultCount() > 0) {
          assertThat(whole).contains(printer.print(op) + "\n");
        }
      }
    }
  }

  @Test
  void aRepeatHasItsOperandsChecked() {
    String first = "%0 = arith.subi %a, %b : i32\n";
    assertThatThrownBy(() -> PARSER.parse(function(first + "%1 = arith.subi %a, %w : i32")))
        .hasMessageContaining(":4:21: error: %w is used here as i32");
    assertThatThrownBy(
            () ->
                PARSER.parse(
                    function(first + "%1 = arith.subi %a, %2 : i32\n%2 = arith.subi %a, %b : i32")))
        .hasMessageContaining(":4:6: error: 'arith.subi' operand #1 is not defined on every path");
  }

  @Test
  void anOpThatDiffersInOneTypeIsVerified() {
    String store = "\"memref.store\"(%a, %m, %i) : (i32, memref<4xi32>, index) -> ()\n";
    String wrong = "\"memref.store\"(%a, %m, %w) : (i32, memref<4xi32>, i64) -> ()";
    assertThatThrownBy(() -> PARSER.parse(function(store + wrong)))
        .hasMessageContaining(":4:1: error: 'memref.store' operand 'indices'");
  }

  @Test
  void changingARepeatLeavesItsModelAlone() {
    Operation module =
        PARSER.parse(function("%0 = arith.constant 1 : i8\n%1 = arith.constant 1 : i8"));
    List<ConstantOp> constants = new ArrayList<>();
    module.walk(ConstantOp.class, constants::add);
    constants.get(1).setAttribute("value", IntegerAttr.of(2, Types.I8));
    assertThat(module.toString())
        .contains("%c1_i8 = arith.constant 1", "%c2_i8 = arith.constant 2");
  }

  @Test
  void moreShapesThanTheCachesHoldReadAndPrintRightly() {
    String ops =
        IntStream.range(0, 40_000)
            .mapToObj(i -> "  \"x.op\"() {a = " + (i % 9 == 0 ? 0 : i) + " : i32} : () -> ()\n")
            .collect(Collectors.joining());
    assertThat(PARSER.parse(ops).toString()).isEqualTo("module {\n" + ops + "}");
  }

  @Test
  void anUnregisteredOpKeepsEmptyProperties() {
    assertThat(PARSER.parse("\"x.op\"() <{}> : () -> ()\n\"x.op\"() : () -> ()").clone().toString())
        .contains("\"x.op\"() <{}> : () -> ()\n  \"x.op\"() : () -> ()");
  }
}
