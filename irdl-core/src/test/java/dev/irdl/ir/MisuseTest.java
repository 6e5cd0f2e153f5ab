package dev.irdl.ir;

import static dev.irdl.ir.Ops.find;
import static dev.irdl.ir.Ops.op;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class MisuseTest {
  private final Operation root =
      Ops.PARSER
          .withoutImplicitModule()
          .parse(
              """
      "t.root"() ({
        %0 = "t.def"() : () -> i32
        "t.outer"() ({
          "t.use"(%0) : (i32) -> ()
        }) : () -> ()
        "t.jump"(%0)[^next] : (i32) -> ()
      ^next(%1: i32):
        "t.end"(%1) : (i32) -> ()
      }) : () -> ()
      """);

  private void assertRefused(Runnable misuse, String message) {
    String before = root.toString();
    assertThatThrownBy(misuse::run)
        .isInstanceOfAny(IllegalStateException.class, IllegalArgumentException.class)
        .hasMessageContaining(message);
    assertThat(root.toString()).isEqualTo(before);
    root.verify();
  }

  @Test
  void erasingAnOpThatHasUses() {
    assertRefused(() -> find(root, "def").erase(), "is still used by");
  }

  @Test
  void aBlockThatCouldNotBeErasedStillCountsAsAUser() {
    Block entry = find(root, "def").getBlock();
    Block last = find(root, "end").getBlock();
    assertRefused(last::erase, "still branches there");
    find(root, "end").setOperand(0, find(root, "def").getResult(0));
    assertRefused(entry::erase, "is still used by 't.end'");
  }

  @Test
  void erasingABlockThatIsATarget() {
    assertRefused(() -> find(root, "end").getBlock().erase(), "'t.jump' still branches there");
  }

  @Test
  void erasingAnArgumentThatHasUses() {
    assertRefused(() -> find(root, "end").getBlock().eraseArgument(0), "still used");
    assertRefused(
        () -> find(root, "end").getBlock().eraseArgumentsIf(argument -> true), "still used");
  }

  @Test
  void insertingAnOpTwice() {
    assertRefused(() -> find(root, "use").insertBefore(find(root, "def")), "already in a block");
  }

  @Test
  void movingAnOpIntoItself() {
    assertRefused(() -> find(root, "outer").moveBefore(find(root, "use")), "inside itself");
  }

  @Test
  void insertingBesideADetachedOp() {
    assertRefused(() -> op("a").insertAfter(op("b")), "'t.b' is not in a block");
  }

  @Test
  void givingARegionToASecondOp() {
    assertRefused(
        () -> OperationState.like(root).regions(root.getRegions()).create(),
        "already belongs to an op");
  }

  @Test
  void replacingResultsWithTooFewValues() {
    assertRefused(() -> find(root, "def").replaceAllUsesWith(List.of()), "has 1 results");
  }

  @Test
  void touchingAnErasedOp() {
    Operation gone = op("gone");
    Value result = gone.getResult(0);
    gone.erase();
    assertRefused(gone::getOperands, "'t.gone' has been erased");
    assertRefused(gone::erase, "has been erased");
    assertRefused(() -> gone.insertBefore(find(root, "def")), "has been erased");
    assertRefused(() -> find(root, "use").setOperand(0, result), "has been erased");
    assertRefused(
        () -> find(root, "def").getResult(0).replaceAllUsesWith(result), "has been erased");
    assertThat(gone).hasToString("erased 't.gone'");
  }

  @Test
  void cloningThroughAValueThatHasSinceBeenErased() {
    Value def = find(root, "def").getResult(0);
    Operation other = op("other");
    Operation gone = op("gone");
    Block body = new Block();
    body.append(op("first", def));
    body.append(op("second", other.getResult(0)));
    Operation holder = Ops.holding(body);
    List<Use> uses = def.getUses();
    Mapping mapping = new Mapping().put(other.getResult(0), gone.getResult(0));
    gone.erase();
    assertRefused(() -> mapping.clone(holder), "has been erased");
    assertRefused(() -> mapping.clone(holder.getRegion(0)), "has been erased");
    assertThat(def.getUses()).isEqualTo(uses);
  }

  @Test
  void cloningThroughABlockThatHasSinceBeenErased() {
    Operation jump = find(root, "jump");
    Block gone = new Block();
    Mapping mapping = new Mapping().put(jump.getSuccessor(0), gone);
    gone.erase();
    assertRefused(() -> mapping.clone(jump), "the block has been erased");
    assertThat(Ops.names(jump.getOperand(0).getUsers())).containsExactly("jump", "use");
  }

  @Test
  void erasingAnOpErasesWhatItHolds() {
    Operation inner = find(root, "use");
    find(root, "outer").erase();
    assertThat(inner.isErased()).isTrue();
    assertThat(Ops.names(find(root, "def").getResult(0).getUsers())).containsExactly("jump");
  }
}
