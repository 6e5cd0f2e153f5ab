package dev.irdl.testing.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.diagnostic.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileChecksTest {
  private static final String OUTPUT =
      """
      func @f(%a, %b) {
        %0 = add   %a, %a
        %1 = mul %0, %b

        store m[%1] [[2]]
      }
      func @g() {
        ret
      }
      """;

  private static String failure(String output, String... comments) {
    Source source = Source.of("a.mlir", "// " + String.join("\r\n// ", comments));
    Throwable failure = catchThrowable(() -> new FileChecks(List.of(source)).verify(0, output));
    return failure == null ? "" : assertionMessage(failure);
  }

  private static String assertionMessage(Throwable failure) {
    assertThat(failure).isInstanceOf(AssertionError.class);
    return failure.getMessage();
  }

  private static void holds(String... comments) {
    assertThat(failure(OUTPUT, comments)).isEmpty();
  }

  /** Checks that the first error is at a line and holds a text. */
  private static void fails(int line, String message, String... comments) {
    assertThat(failure(OUTPUT, comments).lines().findFirst().orElse("no failure"))
        .startsWith("a.mlir:" + line + ":")
        .contains(message);
  }

  @Test
  void aFailureShowsTheDirectiveAndWhereTheOutputWasScanned() {
    assertThat(failure("a\n    b  c\n", "CHECK: [[X:b]]", "CHECK: [[X]]"))
        .isEqualTo(
            """
            a.mlir:2:4: error: 'CHECK' has no match in the output, with X = 'b'
            // CHECK: [[X]]
               ^
            <output>:2:6: note: the output was scanned from here
                b  c
                 ^
            the output is:
            a
                b  c
            """);
  }

  @Test
  void matchesComeInOrderWithAnyRunOfBlanks() {
    holds("CHECK: %0 =\t add %a", "CHECK: %a", "CHECK:mul  ");
    fails(2, "has no match", "CHECK: mul", "CHECK: add");
    fails(1, "has no match", "CHECK: add%a");
  }

  @Test
  void nextSameAndEmptyCountLines() {
    holds("CHECK: add", "CHECK-NEXT: mul", "CHECK-SAME: %b", "CHECK-EMPTY:", "CHECK-NEXT: store");
    fails(2, "not on the line after", "CHECK: @f", "CHECK-NEXT: mul");
    fails(2, "not on the line after", "CHECK: @f", "CHECK-NEXT: %a");
    fails(2, "not on the line of", "CHECK: add", "CHECK-SAME: %b");
    fails(2, "not on the line after", "CHECK: add", "CHECK-EMPTY:");
  }

  @Test
  void aCountNeedsSoManyMatches() {
    holds("CHECK-COUNT-3: %a", "CHECK-NOT: %a");
    fails(1, "it has 3 of 4", "CHECK-COUNT-4: %a");
  }

  @Test
  void notLooksBetweenItsNeighbours() {
    holds("CHECK: add", "CHECK-NOT: func", "CHECK: store");
    fails(2, "matches the output", "CHECK: add", "CHECK-NOT: mul", "CHECK: store");
    fails(2, "matches the output", "CHECK: add", "CHECK-NOT: ret");
  }

  @Test
  void dagsMatchInAnyOrderWithoutOverlapAndNotDividesThem() {
    holds("CHECK-DAG: mul", "CHECK-DAG: add", "CHECK-DAG: func", "CHECK-DAG: func", "CHECK: ret");
    fails(2, "apart from", "CHECK-DAG: mul", "CHECK-DAG: mul");
    fails(3, "has no match", "CHECK-DAG: store", "CHECK-DAG: add", "CHECK: mul");
    fails(3, "has no match", "CHECK-DAG: mul", "CHECK-NOT: ret", "CHECK-DAG: add");
    fails(2, "matches the output", "CHECK-DAG: add", "CHECK-NOT: mul", "CHECK-DAG: store");
  }

  @Test
  void labelsBoundTheSearchAndEachPartReports() {
    holds("CHECK-LABEL: @f", "CHECK-NOT: ret", "CHECK-LABEL: @g", "CHECK-NEXT: ret");
    assertThat(failure(OUTPUT, "CHECK-LABEL: @f", "CHECK: ret", "CHECK-LABEL: @g", "CHECK: add"))
        .contains("a.mlir:2:4: error", "<output>:7:8: note: up to", "a.mlir:4:4: error");
    fails(1, "has no match", "CHECK-LABEL: @h");
  }

  @Test
  void variablesKeepWhatTheyMatched() {
    holds("CHECK: %[[S:[0-9]+]] = add [[A:%.]], [[A]]", "CHECK: %[[P:.*]] = mul %[[S]],");
    holds("CHECK: [[P:%[0-9]]] = mul", "CHECK: m[[[P]]]");
    fails(1, "has no match", "CHECK: mul [[A:%.]], [[A]]");
    fails(2, "with A = '%a'", "CHECK: add [[A:%.]]", "CHECK: mul [[A]]");
    fails(2, "with A = ''", "CHECK: [[A:x*]]", "CHECK: [[A]]");
    fails(1, "uses 'B', which is not defined", "CHECK-NOT: [[B]]");
  }

  @Test
  void regularExpressionsArePosix() {
    holds("CHECK: {{^}}func @{{[[:alpha:]]\\((%[a-b](, )?){2}\\)}} {{{$}}");
    holds("CHECK: %b{{[[:space:]]+}}store");
    holds("CHECK: {{s|st|store}}", "CHECK-SAME: {{^}} m");
    holds("CHECK: [[F:f|fu]]{{u?}}nc @f", "CHECK: [[F]]nc @g");
    holds("CHECK{LITERAL}: [[2]]");
    fails(1, "has no match", "CHECK: add{{.*}}mul");
    fails(1, "has no match", "CHECK: add{{[^x]*}}mul");
  }

  @Test
  void manyWildcardsMatchOnOneLine() {
    String line = "call " + "%x, ".repeat(200) + "end\n";
    assertThat(failure(line, "CHECK: call " + "%{{.*}}, ".repeat(200) + "end")).isEmpty();
    assertThat(failure(line, "CHECK: " + "%{{.*}}, ".repeat(201))).contains("has no match");
  }

  @Test
  void whatLooksLikeADirectiveIsNotSkipped() {
    for (String name :
        List.of("CHECK-NXET", "CHECK_NEXT", "CHECKNEXT", "check-next", "CHEK-NEXT")) {
      fails(1, "did you mean 'CHECK-NEXT'?", name + ": add");
    }
    for (String name :
        List.of("CHEKC", "Check", "CHECK-DAG-NOT", "CHECK-COUNT-0", "CHECK-COUNT", "CSE-LABEL")) {
      fails(1, "'" + name + "' is not a directive", name + ": add");
    }
    fails(1, "needs a colon", "CHECK add");
    fails(1, "needs a colon", "CHECK-NOT : add");
    fails(1, "can take only {LITERAL}", "CHECK{LITERL}: add");
    holds("Check that it adds.", "NOTE: no CHECK here", "CHECKSUM: 1", "COM: CHECK: nothing");
  }

  @Test
  void malformedAndUnsupportedPatternsAreRefused() {
    fails(1, "needs a pattern", "CHECK-NOT:");
    fails(2, "takes no pattern", "CHECK: mul", "CHECK-EMPTY: x");
    fails(2, "needs a 'CHECK'", "CHECK-DAG: add", "CHECK-NEXT: mul");
    fails(1, "cannot have variables", "CHECK-LABEL: [[F:@f]]");
    fails(1, "not supported", "CHECK-NOT: [[#N:]]");
    fails(1, "not supported", "CHECK-NOT: [[@LINE+1]]");
    fails(1, "is not a variable", "CHECK: [[2]]");
    fails(1, "is not closed", "CHECK-NOT: {{a");
    for (String regex : List.of("(a", "a)", "a|", "*a", "a*?", "[a", "[[:word:]]", "(a)\\1")) {
      fails(1, "is not a regular expression", "CHECK-NOT: {{" + regex + "}}");
    }
  }

  @Test
  void runLinesCannotChangeTheChecksUnseen() {
    String run = "RUN: irdl-opt %s --cse | FileCheck %s";
    holds(run + " --check-prefix=CHECK --dump-input=fail", "CHECK: add");
    fails(1, "'--check-prefixes=CHECK,CSE'", run + " --check-prefixes=CHECK,CSE", "CHECK: add");
    fails(2, "'--implicit-check-not=ret'", run + " \\", "RUN: --implicit-check-not=ret");
    fails(1, "has no 'CHECK' directive", run);
    String scoped = run + " --enable-var-scope";
    holds(run, "CHECK: [[F:func]]", "CHECK-LABEL: store", "CHECK: [[F]]");
    holds(scoped, "CHECK: [[$F:func]]", "CHECK-LABEL: store", "CHECK: [[$F]]");
    fails(4, "not defined", scoped, "CHECK: [[F:func]]", "CHECK-LABEL: store", "CHECK: [[F]]");
  }
}
