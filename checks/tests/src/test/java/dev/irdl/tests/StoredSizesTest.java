package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The sizes that divide an op's operands always agree with those operands. */
class StoredSizesTest {
  private static final IrParser PARSER = IrParser.of(Context.discover());

  private static Operation branch(String text) {
    return Walk.preOrder(
            PARSER.parse(
                "func.func @f(%c: i1, %x: i8, %y: i8) {\n" + text + "\n^a(%z: i8): return }"))
        .get(2);
  }

  @Test
  void sizesInTheDictionaryMustBeThoseThatTheSyntaxGives() {
    String text =
        "cf.cond_br %c, ^a(%x : i8), ^a(%y : i8) {operandSegmentSizes = array<i32: SIZES>}";
    assertThat(branch(text.replace("SIZES", "1, 1, 1")).getAttributes().isEmpty()).isTrue();
    assertThatThrownBy(() -> branch(text.replace("SIZES", "1, 2, 0")))
        .hasMessageContaining(
            ":2:1: error: 'cf.cond_br' property 'operandSegmentSizes' is given as")
        .hasMessageContaining("the sizes are array<i32: 1, 1, 1>");
  }

  @Test
  void anEdgeFindsItsOperandsAfterThoseOfAnEarlierOneHaveChanged() {
    Operation op =
        branch("cf.switch %x : i8, [default: ^a(%x : i8), 0: ^a(%x : i8), 1: ^a(%y : i8)]");
    Value x = op.getOperand(0);
    List<Value> y = List.of(op.getOperand(3));
    assertThat(op.getEdge(2).getOperands()).contains(y);
    op.getEdge(1).setOperands(List.of(x, x, x));
    assertThat(op.getEdge(2).getOperands()).contains(y);
    op.getEdge(0).setOperands(List.of());
    assertThat(op.getEdge(2).getOperands()).contains(y);
  }
}
