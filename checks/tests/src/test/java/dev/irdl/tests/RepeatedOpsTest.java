package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.ConstantOp;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  /**
   * Lines in which V, B and S stand for any value, block and symbol, and R and T for new values.
   */
  private static final List<String> OPS =
      List.of(
          "R = arith.subi V, V : i32",
          "R = arith.subi V, V : i32 loc(\"p\")",
          "R = arith.subi V, V : i32\n  loc(\"p\")",
          "R = arith.select %c, V, V : i32",
          "R = arith.constant 1 : i32 // V B S",
          "R = func.call S(V) : (i32) -> i32",
          "R = func.call S(V) {other = S} : (i32) -> i32",
          "R = \"func.call\"(V) <{callee = S}> : (i32) -> i32",
          "R = \"func.call\"(V) <{callee = #callee}> {other = [S]} : (i32) -> i32",
          "R = \"func.call\"(V) <{callee = #callee}> {text = \"S\"} : (i32) -> i32",
          "R = \"x.op\"(V) {to = S::S} : (i32) -> i32",
          "llvm.comdat_selector S any",
          "llvm.comdat_selector S any {sym_name = \"f0\"}",
          "llvm.comdat_selector S any {sym_name = #name}",
          "\"llvm.comdat_selector\"() <{comdat = 0, sym_name = \"f1\"}> {other = S} : () -> ()",
          "R = \"x.op\"() {text = \"B\"} : () -> i32",
          "R, R = \"x.op\"(V) : (i32) -> (i32, i32)",
          "R = \"x.op\"(V) : (i32)\n-> i32");

  private static final List<String> BRANCHES =
      List.of(
          "cf.br B(V : i32)",
          "cf.br B(V : i32) // B",
          "cf.cond_br %c, B(V : i32), B(V : i32)",
          "\"x.jump\"(V)[B, B] : (i32) -> ()",
          "\"x.invoke\"()[B] {to = S} : () -> ()");

  private static final List<String> LABELS =
      List.of(
          "(R: i32):",
          "(R: i32):  // pred: B",
          "(R: i32): // V",
          "(R: i32 loc(\"p\")):",
          "(R: i32, T: tensor<1xi8, \"B\">):",
          "(R: i32, T: tensor<1xi8, S>):",
          "(R: i32): R = arith.subi V, V : i32");

  private static String randomFunctions(Random random) {
    StringBuilder text = new StringBuilder("#callee = @f0\n#name = \"f0\"\n");
    for (int function = 0; function < 3; function++) {
      List<String> lines = new ArrayList<>();
      for (int block = 0; block < 6; block++) {
        if (block > 0) {
          lines.add("^b" + block + pick(LABELS, random));
        }
        random.ints(3, 0, OPS.size()).forEach(op -> lines.add(OPS.get(op)));
        lines.add(pick(BRANCHES, random));
      }
      text.append("func.func @f" + function + "(%v0: i32, %c: i1) {\n");
      text.append(withNames(String.join("\n", lines), random)).append("\n}\n");
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String withNames(String text, Random random) {
    AtomicInteger defined = new AtomicInteger();
    return Pattern.compile("[RTVBS]")
        .matcher(text)
        .replaceAll(
            gap ->
                switch (gap.group()) {
                  case "R" -> "%v" + defined.incrementAndGet();
                  case "T" -> "%t" + gap.start();
                  case "V" -> "%v" + random.nextInt(defined.get() + 1);
                  case "B" -> "^b" + random.nextInt(1, 6);
                  default -> "@f" + random.nextInt(3);
                });
  }

  @Test
  void repeatedBranchesCallsAndLabelsReadAsIfEachWereTheFirst() {
    IrParser parser = PARSER.withoutVerification();
    IrPrinter printer = IrPrinter.standard().withGenericForm().withLocations().withValueNames();
    for (int seed = 0; seed < 200; seed++) {
      String text = randomFunctions(new Random(seed));
      assertThat(printer.print(parser.parse(text)))
          .as(text)
          .isEqualTo(printer.print(parser.parse(withUniqueLines(text))));
    }
  }

  @Test
  void repeatedBranchesPrintTheirOwnSuccessors() {
    String text =
        """
        func.func @f(%arg0: i1) {
          cf.cond_br %arg0, ^bb1, ^bb1
        ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb2
          cf.cond_br %arg0, ^bb2, ^bb3
        ^bb2:  // 2 preds: ^bb1, ^bb3
          cf.cond_br %arg0, ^bb3, ^bb1
        ^bb3:  // 3 preds: ^bb1, ^bb2, ^bb3
          cf.cond_br %arg0, ^bb2, ^bb3
        }
        """;
    assertThat(PARSER.withoutImplicitModule().parse(text).toString()).isEqualTo(text.strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cf.br ^none(%y : i32)                            | :7:7: error: there is no block ^none
          cf.br ^last(%y : i32)                            | :7:1: error: 'cf.br' passes [i32] to successor #0, which takes []
          cf.br ^one(%y : i32);^one(%z: i32):;cf.br ^last  | :8:1: error: the block ^one is defined twice
          cf.br ^one(%y : i32);^new(%x: i32):;cf.br ^last  | :8:6: error: %x is defined twice
          cf.br ^one(%y : i32);cf.br ^last                 | :7:1: error: 'cf.br' has successors, so it must be the last
          """)
  void aRepeatedBranchOrLabelIsChecked(String lines, String error) {
    String before = "cf.br ^one(%a : i32)\n^one(%x: i32):\ncf.br ^two(%x : i32)\n^two(%y: i32):\n";
    String body = before + lines.replace(';', '\n') + "\n^last:";
    assertThatThrownBy(() -> PARSER.parse(function(body))).hasMessageContaining(error);
  }

  @Test
  void aRepeatedCallHasItsOwnCalleeChecked() {
    String calls = "call @g() : () -> ()\ncall @g() : () -> ()\n".repeat(2);
    String text = function(calls.replaceFirst("(?s)(.*)@g(.*@g)", "$1@h$2"));
    assertThatThrownBy(() -> PARSER.parse(text + "\nfunc.func private @g()"))
        .hasMessageContaining(":5:1: error: 'func.call' refers to @h");
  }

  @Test
  void aFunctionTypeIsNotTakenForAnEarlierOneThatItStartsWith() {
    String types = "[(i1) -> i1, (i1) -> i16, (i1) -> !x.t, (i1) -> !x.t<1>, (i1) -> ((i1) -> i1)]";
    assertThat(PARSER.parseAttribute(types)).hasToString(types);
  }

  @Test
  void textThatIsCutOffAnywhereGetsALocatedError() {
    String line =
        "%R = \"x.op\"(%a)[^bb] <{s = @f}> : (i32) -> (memref<1xi8>) loc(\"p\")\n^R(%bR: i1):\n";
    String text =
        function(line.replace("R", "1") + line.replace("R", "2") + line.replace("R", "3"));
    for (int length = 1; length < text.length(); length++) {
      String start = text.substring(0, length);
      assertThatThrownBy(() -> PARSER.parse(start), "%s", start)
          .isInstanceOf(DiagnosticException.class)
          .hasMessageStartingWith("<string>:");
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
  void moreLinesThanTheCachesHoldReadAndPrintRightly() {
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

  @Test
  void anOpThatChangesAfterItWasVerifiedGetsItsAliases() {
    Operation module =
        PARSER.parse(
            "%0 = \"x.a\"() : () -> i1\n%1 = \"x.a\"() : () -> i1\n%2 = \"x.a\"() : () -> i1");
    List<Operation> ops = module.getRegion(0).getEntry().getOperations();
    ops.get(1).setAttribute("m", PARSER.parseAttribute("affine_map<(d0) -> (d0 + 1)>"));
    ops.get(2).getResult(0).setType(PARSER.parseType("memref<4xi1, affine_map<(d0) -> (d0 * 2)>>"));
    for (Operation each : List.of(module, module.clone())) {
      assertThat(IrPrinter.standard().print(each)).contains("{m = #map}", "memref<4xi1, #map1>");
    }
  }

  @Test
  void aCloneOfVerifiedIrStillGivesANameOneBody() {
    String text = "%0 = llvm.mlir.zero : !llvm.struct<\"s\", (TYPE)>";
    Operation module = PARSER.parse(text.replace("TYPE", "i8")).clone();
    Operation other = PARSER.parse(text.replace("TYPE", "i32")).getRegion(0).getEntry().getFirst();
    module.getRegion(0).getEntry().append(other.clone());
    assertThatThrownBy(module::verify).hasMessageContaining("two bodies");
  }
}
