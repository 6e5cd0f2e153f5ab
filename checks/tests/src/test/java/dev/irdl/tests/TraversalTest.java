package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Location;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk.Step;
import dev.irdl.rewrite.Match;
import dev.irdl.text.IrParser;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraversalTest {
  private final Operation root =
      IrParser.of(Context.of().allowingUnregistered())
          .withoutImplicitModule()
          .parse(
              """
              "x.r"() ({
                "x.a"() ({ "x.b"() : () -> () }, {}, { "x.c"() : () -> () ^next: "x.d"() : () -> () }) : () -> ()
                "x.e"() ({ "x.f"() : () -> () }) : () -> ()
              }) : () -> ()
              """);
  private final StringBuilder seen = new StringBuilder();

  private Function<Operation, Step> at(String letter, Function<Operation, Step> special) {
    return op -> {
      seen.append(op.getName().substring(2));
      return op.getName().endsWith(letter) ? special.apply(op) : Step.CONTINUE;
    };
  }

  @ParameterizedTest
  @CsvSource({
    "a, CONTINUE, rabcdef, bcdafer",
    "a, SKIP, raef, bcdafer",
    "c, STOP, rabc, bc",
    "r, SKIP, r, bcdafer"
  })
  void aVisitorSteersTheWalk(String letter, Step step, String preOrder, String postOrder) {
    Optional<Operation> stop = root.traverse(at(letter, op -> step));
    assertThat(stop.map(Operation::getName))
        .isEqualTo(Optional.of("x." + letter).filter(name -> step == Step.STOP));
    assertThat(root.traversePostOrder(at(letter, op -> step))).isEqualTo(stop);
    assertThat(seen).hasToString(preOrder + postOrder);
  }

  private static Step erase(Operation op) {
    op.erase();
    return Step.CONTINUE;
  }

  @ParameterizedTest
  @CsvSource({"a, raef", "b, rabcdef", "c, rabcdef", "d, rabcdef", "e, rabcde", "r, r"})
  void aVisitorMayEraseItsOp(String letter, String order) {
    root.traverse(at(letter, TraversalTest::erase));
    assertThat(seen).hasToString(order);
  }

  @Test
  void aVisitorInPostOrderMayEraseEverything() {
    root.traversePostOrder(at("", TraversalTest::erase));
    assertThat(seen).hasToString("bcdafer");
  }

  @Test
  void whatIsInsertedBesideAnOpIsNotVisited() {
    root.traverse(
        at(
            "b",
            op -> {
              op.clone().insertAfter(op);
              return Step.CONTINUE;
            }));
    assertThat(seen).hasToString("rabcdef");
  }

  @Test
  void takingTheNextOpAwayIsRefusedRatherThanMisread() {
    assertThatThrownBy(
            () ->
                root.traverse(
                    at(
                        "a",
                        op -> {
                          op.getNext().erase();
                          return Step.SKIP;
                        })))
        .hasMessageContaining("took away the op after it");
  }

  @Test
  void valuesPrintApartAndTrueIsOne() {
    Block block =
        IrParser.of(Context.discover())
            .parse("%one = arith.constant 1 : i8\n%0 = arith.constant true")
            .getRegion(0)
            .getEntry();
    Value unnamed = block.getLast().getResult(0);
    assertThat(block.getFirst().getResult(0))
        .hasToString("%one, result #0 of 'arith.constant' at <string>:1:8 : i8");
    block.getLast().setLocation(Location.unknown());
    assertThat(unnamed.toString()).isNotEqualTo(block.getLast().clone().getResult(0).toString());
    assertThat(Match.integer(unnamed)).hasValue(1);
  }
}
