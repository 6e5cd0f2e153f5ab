package dev.irdl.passes;

import static dev.irdl.passes.toy.Programs.assertSame;
import static dev.irdl.passes.toy.Programs.function;
import static dev.irdl.passes.toy.Programs.unit;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.toy.Structure;
import dev.irdl.passes.toy.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the stock passes do for a dialect that states nothing but traits, interfaces and folds. */
class NewDialectTest {
  private static Operation after(String pipeline, Operation root) {
    PassManager.parse(pipeline).run(root);
    return root;
  }

  @Test
  void canonicalizeFoldsRewritesAndErases() {
    assertSame(
        after(
            "canonicalize",
            function(
                """
            %one = toy.number 1
            %two = toy.add %one, %one
            %double = toy.mul %two, %x
            %zero = toy.number 0
            %same = toy.add %zero, %double
            %unused = toy.load %y
            toy.end(%same : i64)
            """)),
        function("%0 = toy.add %x, %x  toy.end(%0 : i64)"));
  }

  @Test
  void canonicalizeErasesUnreachableBlocksAndDeadArguments() {
    String before =
        """
        toy.jump ^loop(%x, %y : i64, i64)
        ^island:
        toy.jump ^loop(%y, %y : i64, i64)
        ^loop(%live: i64, %dead: i64):
        %next = toy.add %dead, %live
        toy.store %live to %live
        toy.jump ^loop(%y, %next : i64, i64)
        """;
    assertSame(
        after("canonicalize", function(before)),
        function(
            """
            toy.jump ^loop(%x : i64)
            ^loop(%live: i64):
            toy.store %live to %live
            toy.jump ^loop(%y : i64)
            """));
    assertSame(after("canonicalize{region-simplify=disabled}", function(before)), function(before));
  }

  @Test
  void cseMergesLoadsUpToAStore() {
    assertSame(
        after(
            "cse",
            function(
                """
            %a = toy.load %x
            %b = toy.load %x
            %c = toy.add %a, %y
            %d = toy.add %y, %b
            toy.loop { toy.store %c to %d }
            %e = toy.load %x
            toy.end(%e : i64)
            """)),
        function(
            """
            %a = toy.load %x
            %c = toy.add %a, %y
            toy.loop { toy.store %c to %c }
            %e = toy.load %x
            toy.end(%e : i64)
            """));
  }

  @Test
  void codeMotionLeavesWhatCanTrapOrReads() {
    assertSame(
        after(
            "loop-invariant-code-motion",
            function(
                """
            toy.loop {
              %two = toy.number 2
              %safe = toy.div %x, %two
              %risky = toy.div %safe, %y
              %read = toy.load %x
              toy.store %risky to %read
            }
            toy.end(%x : i64)
            """)),
        function(
            """
            %two = toy.number 2
            %safe = toy.div %x, %two
            toy.loop {
              %risky = toy.div %safe, %y
              %read = toy.load %x
              toy.store %risky to %read
            }
            toy.end(%x : i64)
            """));
  }

  @Test
  void symbolDceKeepsWhatPublicSymbolsReach() {
    String live =
        """
        toy.def @main : () -> () { toy.call @used() : () -> ()  toy.end() }
        toy.def @used "private" : () -> () { toy.end() }
        """;
    String dead = "toy.def @dead \"private\" : () -> () { toy.call @dead() : () -> ()  toy.end() }";
    assertSame(after("symbol-dce", unit(live + dead)), unit(live));
  }

  @Test
  void passesOnSymbolsRefuseAnOpThatHoldsNone() {
    for (String pass : List.of("symbol-dce", "inline")) {
      assertThatThrownBy(() -> after("toy.unit(toy.def(" + pass + "))", function("toy.end()")))
          .hasMessageContaining("'toy.def' is not a symbol table");
    }
  }

  @Test
  void inlineJoinsSeveralBlocksWithTheDialectsJump() {
    assertSame(
        after(
            "inline{canonicalize=false}",
            unit(
                """
            toy.def @callee "private" : (i64) -> (i64) { ^entry(%a: i64):
              toy.jump ^exit()
            ^exit:
              toy.end(%a : i64)
            }
            toy.def @f : (i64, i64) -> (i64) { ^entry(%x: i64, %y: i64):
              %0 = toy.call @callee(%y) : (i64) -> i64
              toy.end(%0 : i64)
            }
            """)),
        function(
            "toy.jump ^exit()  ^exit: toy.jump ^rest(%y : i64)  ^rest(%r: i64): toy.end(%r : i64)"));
  }

  private static final String SQUARE_AND_CALLER =
      """
      toy.def @square : (i64) -> (i64) { ^entry(%a: i64):
      %0 = toy.mul %a, %a  toy.end(%0 : i64) }
      toy.def @f : (i64) -> (i64) { ^entry(%x: i64):
      %0 = toy.call @square(%x) : (i64) -> i64  toy.end(%0 : i64) }
      """;

  @Test
  void inlineRecordsTheCallInLocations() {
    List<String> places = new ArrayList<>();
    after("inline", unit(SQUARE_AND_CALLER))
        .walk(Values.Mul.class, op -> places.add(op.getLocation().toString()));
    assertThat(places)
        .containsExactly("loc(\"in\":2:6)", "loc(callsite(\"in\":2:6 at \"in\":4:6))");
  }

  @Test
  void inlineCopiesOnlySmallFunctions() {
    assertThatOp(after("inline{max-callee-size=2}", unit(SQUARE_AND_CALLER)))
        .hasOps(Structure.Call.class, 0);
    assertThatOp(after("inline{max-callee-size=1}", unit(SQUARE_AND_CALLER)))
        .hasOps(Structure.Call.class, 1);
  }

  private static String calling(int number, String visibility, int... callees) {
    StringBuilder text = new StringBuilder("toy.def @f" + number + visibility + " : () -> () {\n");
    for (int callee : callees) {
      text.append("toy.call @f").append(callee).append("() : () -> ()\n");
    }
    return text + "toy.end() }\n";
  }

  @Test
  void inlineLeavesRecursionOfAnyLength() {
    for (int length : new int[] {1, 2, 5000}) {
      String ring =
          IntStream.range(0, length)
              .mapToObj(i -> calling(i, "", (i + 1) % length))
              .collect(Collectors.joining());
      assertSame(after("inline", unit(ring)), unit(ring));
    }
  }

  @Test
  void inlineDoesNotExplodeWhereEachFunctionCallsTheNextTwice() {
    String tree =
        IntStream.range(0, 64)
            .mapToObj(i -> calling(i, i == 0 ? "" : " \"private\"", i + 1, i + 1))
            .collect(Collectors.joining());
    Operation root = after("inline", unit(tree + "toy.def @f64 \"private\" : () -> () {}"));
    assertThat(Walk.preOrder(root).size()).isLessThan(10_000);
  }
}
