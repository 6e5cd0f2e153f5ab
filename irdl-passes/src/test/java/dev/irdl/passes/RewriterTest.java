package dev.irdl.passes;

import static dev.irdl.passes.toy.Programs.assertSame;
import static dev.irdl.passes.toy.Programs.function;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.passes.toy.Toy;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rewrite API with no driver. */
class RewriterTest implements Rewriter.Listener {
  private final List<String> heard = new ArrayList<>();
  private final Rewriter rewriter = new Rewriter(this);
  private final Operation root =
      function(
          """
      %two = toy.number 2
      %0 = toy.div %x, %two
      toy.loop { toy.store %0 to %x }
      toy.end(%0 : i64)
      """);

  @Override
  public void inserted(Operation op) {
    heard.add("inserted " + op.getName());
  }

  @Override
  public void modifying(Operation op) {
    heard.add("modifying " + op.getName());
  }

  @Override
  public void modified(Operation op) {
    heard.add("modified " + op.getName());
  }

  @Override
  public void erasing(Operation op) {
    heard.add("erasing " + op.getName());
  }

  private Operation first(String name) {
    return Walk.preOrder(root).stream()
        .filter(op -> op.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theListenerHearsOfAReplacementAndOfEachUser() {
    Operation div = first("toy.div");
    rewriter.startAt(div);
    rewriter.replace(div, Toy.load(rewriter, div.getOperand(0)));
    assertThat(heard)
        .containsExactly(
            "inserted toy.load", "modified toy.end", "modified toy.store", "erasing toy.div");
  }

  @Test
  void theListenerHearsOfEachOpThatIsErasedWithAnother() {
    rewriter.erase(first("toy.loop"));
    assertThat(heard).containsExactly("erasing toy.loop", "erasing toy.store", "erasing toy.next");
  }

  @Test
  void theListenerHearsBeforeAndAfterAChangeInPlace() {
    rewriter.modify(first("toy.div"), () -> heard.add("change"));
    assertThat(heard).containsExactly("modifying toy.div", "change", "modified toy.div");
  }

  @Test
  void valuesCanTradePlaces() {
    List<Value> operands = first("toy.div").getOperands();
    rewriter.replaceAllUses(operands, List.of(operands.get(1), operands.get(0)));
    assertThat(first("toy.div").getOperands()).containsExactly(operands.get(1), operands.get(0));
  }

  @Test
  void aWrongNumberOfReplacementsChangesNothing() {
    Operation before = root.clone();
    assertThatThrownBy(() -> rewriter.replace(first("toy.div"), List.of()))
        .hasMessage("cannot replace 1 values with 0");
    assertSame(root, before);
  }

  @Test
  void aBlockIsInlinedWhereItsOpStood() {
    Operation loop = first("toy.loop");
    Block body = loop.getRegion(0).getEntry();
    rewriter.erase(body.getTerminator());
    rewriter.inlineBefore(body, loop, List.of());
    rewriter.erase(loop);
    assertSame(
        root,
        function(
            "%two = toy.number 2  %0 = toy.div %x, %two  toy.store %0 to %x  toy.end(%0 : i64)"));
  }

  @Test
  void matchersSeeOnlyConstantsOfTheirKind() {
    Value variable = first("toy.div").getOperand(0);
    Value two = first("toy.div").getOperand(1);
    assertThat(Match.integer(two)).hasValue(2);
    assertThat(Match.constant(two)).contains(IntegerAttr.of(2, Types.I64));
    assertThat(Match.constant(two, FloatAttr.class)).isEmpty();
    assertThat(Match.constant(variable)).isEmpty();
  }
}
