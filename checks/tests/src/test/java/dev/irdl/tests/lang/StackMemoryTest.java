package dev.irdl.tests.lang;

import static dev.irdl.tests.lang.Programs.after;
import static dev.irdl.tests.lang.Programs.assertUnchanged;
import static dev.irdl.tests.lang.Programs.function;
import static dev.irdl.tests.lang.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** No pass keeps a buffer on the stack across a call or a repetition that it did not outlive. */
class StackMemoryTest {
  private static final String ALLOCA =
      "%b = memref.alloca() : memref<i1> %v = memref.load %b[] : memref<i1> lang.use %v\n";
  private static final List<String> BUFFERS = List.of(ALLOCA, "%b = lang.local lang.use %b\n");
  private static final String LEAF = "func.call @leaf() : () -> ()\n";
  private static final String AGAIN =
      "%d = arith.trunci %x : i64 to i1 func.call @f(%d, %n, %x) : (i1, index, i64) -> ()\n";

  private static String leaf(String buffer) {
    return "func.func private @leaf() { " + buffer + " return }\n";
  }

  @Test
  void aBufferIsNotInlinedBesideAnotherCallOrIntoALoop() {
    for (String buffer : BUFFERS) {
      for (String body :
          List.of(
              LEAF + "scf.if %c { " + AGAIN + " }",
              AGAIN + LEAF,
              LEAF + LEAF,
              LEAF + "%g = \"x.find\"() : () -> (() -> ()) func.call_indirect %g() : () -> ()",
              "cf.br ^a ^a: " + LEAF + " cf.cond_br %c, ^a, ^b ^b:",
              "scf.while : () -> () { " + LEAF + " scf.condition(%c) } do { scf.yield }",
              "lang.repeat { " + LEAF + " lang.yield }")) {
        assertUnchanged("inline", leaf(buffer) + function(body));
      }
      assertUnchanged(
          "inline",
          leaf(buffer)
              + "func.func private @outside()"
              + function(LEAF + "call @outside() : () -> ()"));
    }
  }

  @Test
  void aBufferDoesNotReachARecursiveCallerThroughAnother() {
    String middle = "func.func private @middle() { " + LEAF + " return }";
    String other = "func.func @g(%c: i1, %n: index, %x: i64) { " + AGAIN + " return }";
    String text =
        after(
            "inline",
            leaf(ALLOCA)
                + middle
                + other
                + function(
                    "call @middle() : () -> () call @g(%c, %n, %x) : (i1, index, i64) -> ()"));
    assertThat(text.substring(text.indexOf("func.func @g"))).doesNotContain("alloca");
  }

  @Test
  void aBufferIsInlinedWhereNothingRunsOnTopOfIt() {
    for (String buffer : BUFFERS) {
      for (String body :
          List.of(
              LEAF, "scf.if %c { " + LEAF + " }", "memref.alloca_scope { " + LEAF + " }" + AGAIN)) {
        assertThat(after("inline", leaf(buffer) + function(body)))
            .isEqualTo(after("canonicalize", function(body.replace(LEAF, buffer))));
      }
    }
    assertThat(after("inline", leaf(ALLOCA.replace("alloca", "alloc")) + function(LEAF + AGAIN)))
        .doesNotContain("@leaf");
  }

  @Test
  void aScopeKeepsItsBuffersFromOtherCallsAndIterations() {
    for (String buffer : BUFFERS) {
      String scope = "memref.alloca_scope { " + buffer + " }";
      for (String body :
          List.of(
              AGAIN + scope,
              "scf.if %c { " + scope + " } else { " + AGAIN + " }",
              "scf.while : () -> () { scf.condition(%c) } do { " + scope + " scf.yield }",
              "%0 = arith.constant 0 : index %1 = arith.constant 1 : index scf.for %i = %0 to %1 step %1 { "
                  + buffer
                  + " }"
                  + AGAIN)) {
        assertUnchanged("canonicalize", function(body));
      }
      assertThat(after("canonicalize", function(scope)))
          .isEqualTo(parse(function(buffer)).toString());
    }
  }
}
