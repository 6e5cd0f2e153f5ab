package dev.irdl.tests.lang;

import static dev.irdl.tests.lang.Programs.after;
import static dev.irdl.tests.lang.Programs.assertUnchanged;
import static dev.irdl.tests.lang.Programs.function;
import static dev.irdl.tests.lang.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** No pass loses an exit, changes where it goes, or changes how often it is reached. */
class EarlyExitsTest {
  private static final List<String> EXITS =
      List.of("lang.return", "lang.stop", "\"x.break\"() : () -> ()");
  private static final String EXIT = "lang.if %c { lang.return }";

  @Test
  void everyOpAroundAnExitIsKept() {
    for (String exit : EXITS) {
      for (String around :
          List.of(
              "lang.if %c { EXIT }",
              "lang.repeat { lang.if %c { EXIT } lang.yield }",
              "%0 = lang.value { EXIT }",
              "scf.for %i = %n to %n step %n { lang.if %c { EXIT } }",
              "scf.execute_region { EXIT }",
              "memref.alloca_scope { lang.if %c { EXIT } }")) {
        assertUnchanged("cse", function(around.replace("EXIT", exit)));
        assertUnchanged(
            "canonicalize",
            function(
                around
                    .replace("EXIT", exit)
                    .replace("to %n step %n", "to %m step %n")
                    .replace("scf.for", "%m = arith.index_cast %x : i64 to index scf.for")));
      }
    }
  }

  @Test
  void aTerminatorThatIsKnownToStayKeepsNothing() {
    for (String body :
        List.of(
            "lang.if %c { lang.yield }",
            "lang.guard { lang.return }",
            "lang.if %c { cf.br ^next ^next: lang.yield }",
            "scf.execute_region { scf.yield }")) {
      assertThat(after("cse", function(body))).isEqualTo(parse(function("")).toString());
    }
  }

  @Test
  void aNamedTerminatorThatAlsoEndsTheFunctionMayBeAReturn() {
    assertUnchanged(
        "canonicalize", "lang.fn @f : () -> () { lang.guard { lang.return } lang.return }");
  }

  @Test
  void anOpThatMayBeLeftIsNeitherMergedNorHoisted() {
    String value = "= lang.value { " + EXIT + " lang.yield }";
    assertUnchanged("cse", function("%0 " + value + " lang.use %0 %1 " + value + " lang.use %1"));
    assertUnchanged(
        "loop-invariant-code-motion",
        function(
            "scf.for %i = %n to %n step %n { %0 " + value + " %1 = arith.divui %x, %x : i64 }"));
  }

  @Test
  void scfOpsAroundAnExitKeepTheirShape() {
    for (String body :
        List.of(
            "%t = arith.constant true scf.if %t { EXIT }",
            "scf.if %c { EXIT } scf.if %c { EXIT }",
            "scf.if %c { scf.if %d { EXIT } }",
            "%0 = arith.constant 0 : index %1 = arith.constant 1 : index scf.for %i = %0 to %1 step %1 { EXIT }",
            "%0 = arith.constant 0 : index %1 = arith.constant 1 : index scf.parallel (%i) = (%0) to (%1) step (%1) { EXIT }",
            "scf.forall (%i) in (1) { EXIT }",
            "%0 = arith.constant 0 : index scf.index_switch %0 default { EXIT }",
            "%0 = scf.for %i = %n to %m step %n iter_args(%a = %c) -> i1 { EXIT scf.yield %a : i1 } lang.use %0",
            "%0 = scf.while (%a = %c) : (i1) -> i1 { scf.condition(%a) %c : i1 } do { ^b(%b: i1): EXIT scf.yield %b : i1 }",
            "%0 = scf.if %c -> i1 { EXIT scf.yield %d : i1 } else { scf.yield %d : i1 } lang.use %0")) {
      String text =
          "func.func @f(%c: i1, %d: i1, %e: i1, %n: index, %m: index) { "
              + body.replace("EXIT", "lang.if %e { lang.stop }")
              + "\nreturn }";
      assertUnchanged("canonicalize", text);
      assertThatThrownBy(() -> after("convert-scf-to-cf", text))
          .hasMessageContaining("a terminator within it may leave it early");
    }
  }

  @Test
  void aCalleeThatMayEndEarlyStaysACall() {
    String caller = "lang.fn @f : () -> () { lang.call @g lang.return }";
    for (String body :
        List.of(
            "%c = lang.local " + EXIT + " lang.use %c lang.return",
            "lang.guard { lang.return } lang.return")) {
      assertUnchanged("inline", "lang.fn @g : () -> () { " + body + " }" + caller);
    }
    assertUnchanged(
        "inline",
        "func.func @g(%c: i1) { cf.cond_br %c, ^a, ^b ^a: lang.stop ^b: return }"
            + function("call @g(%c) : (i1) -> ()"));
  }

  @Test
  void aCallBeforeAnExitIsInlinedAndTheExitKept() {
    String callee = "func.func private @g(%c: i1) { lang.use %c return }";
    assertThat(
            after(
                "inline",
                callee + function("lang.if %c { func.call @g(%c) : (i1) -> () lang.return }")))
        .isEqualTo(parse(function("lang.if %c { lang.use %c lang.return }")).toString());
  }

  @Test
  void aLoopThatMayNeverEndIsKept() {
    for (String pass : List.of("cse", "canonicalize")) {
      assertUnchanged(
          pass, function("scf.while : () -> () { scf.condition(%c) } do { scf.yield }"));
      assertUnchanged(
          pass, function("lang.repeat { cf.br ^a ^a: cf.cond_br %c, ^a, ^b ^b: lang.yield }"));
      assertThat(after(pass, function("scf.for %i = %n to %n step %n {}")))
          .doesNotContain("scf.for");
    }
  }
}
